#include "format/write/conversion.h"

#include "format/documentreader.h"
#include "format/script/scriptreader.h"
#include "format/tr.h"
#include "format/write/scriptwriter.h"
#include "format/write/xmlwriter.h"
#include "media/files/memoryfiles.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

namespace {

using Member = std::pair<Tag, const Node *>; ///< With its container, if it has one.

std::vector<Member> membersOf(const Node &node)
{
    std::vector<Member> members;
    const std::vector<bool> ignored = ignoredChildren(node);
    for (std::size_t position = 0; position < ignored.size(); ++position) {
        const Node &child = node.children[position];
        if (ignored[position])
            continue;
        if (!script::isLeftOut(child)) {
            members.emplace_back(Tag::Unknown, &child);
            continue;
        }
        for (const Member &member : membersOf(child))
            members.emplace_back(child.tag, member.second);
    }
    std::ranges::stable_sort(members, {}, &Member::first);
    return members;
}

QString meaningOfText(const Node &node)
{
    const ValueKind kind = specOf(node.tag).text.kind;
    if (kind == ValueKind::None || kind == ValueKind::Script)
        return {};
    return isSpacingSignificant(node.text.value, kind) ? trimmed(node.text.value).toString()
                                                       : node.text.collapsed();
}

bool haveSameValues(const Node &a, const Node &b)
{
    const auto agree = [&](const AttributeSpec &attribute) {
        const QString name = attribute.name;
        if (name == u"id")
            return a.id().value == b.id().value;
        // An empty value makes a variable a text, where none makes it a number.
        return a.attribute(name).value == b.attribute(name).value
               && (name != u"value" || a.attribute(name).span.isValid() == b.attribute(name).span.isValid());
    };
    return a.tag == b.tag && meaningOfText(a) == meaningOfText(b)
           && std::ranges::all_of(specOf(a.tag).attributes, agree);
}

/// Fails with the first error, even one that reading went on after.
Result<void> readWhole(const StoryFile &file, Document &document)
{
    Diagnostics diagnostics(document.sources);
    std::ignore = readDocument(file, document, diagnostics);
    const std::vector<Diagnostic> found = diagnostics.take();
    const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
    return error == found.end() ? Result<void>() : failure(error->message);
}

} // namespace

Result<QString> convertStory(const StoryFile &file, const QString &newName)
{
    Document original;
    if (!readWhole(file, original))
        return failure(
            Tr::tr("a part of the script cannot be read and would be lost; mend its errors first"));
    QString text = isScriptPath(newName) ? writeScript(original.root) : writeXml(original.root);

    Document copy;
    const auto files =
        std::make_shared<MemoryFiles>(QHash<QString, QByteArray>{{newName, text.toUtf8()}}, file.files);
    if (const Result<void> read = readWhole({files, newName}, copy); !read)
        return failure(Tr::tr("the story cannot be written in that syntax: %1").arg(read.error()));
    if (copy.prototypeFiles.size() != original.prototypeFiles.size())
        return failure(
            Tr::tr("the story imports a file that would become a prototype; move it out of their folder"));
    if (const Node *changed = firstDifference(original.root, copy.root)) {
        return failure(Tr::tr("the '%1' on line %2 cannot be written in that syntax")
                           .arg(changed->name, QString::number(original.sources.place(changed->span).line)));
    }
    return text;
}

const Node *firstDifference(const Node &a, const Node &b)
{
    const std::vector<Member> ours = membersOf(a);
    const std::vector<Member> theirs = membersOf(b);
    if (!haveSameValues(a, b) || !std::ranges::equal(ours, theirs, {}, &Member::first, &Member::first))
        return &a;
    for (std::size_t position = 0; position < ours.size(); ++position) {
        if (const Node *changed = firstDifference(*ours[position].second, *theirs[position].second))
            return changed;
    }
    return nullptr;
}

} // namespace latchkey
