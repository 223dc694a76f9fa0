#include "format/edit/scriptedits.h"

#include "format/script/grammar.h"
#include "format/tr.h"
#include "format/write/scriptwriter.h"

#include <algorithm>

namespace latchkey::edit::statements {

using format::Tr;
using namespace script;
using namespace Qt::StringLiterals;

namespace {

/// Reads the element's text again, since the tree does not say which values are its own, or how they are
/// written.
Result<Statement> reread(const Target &target)
{
    const Node &node = target.node();
    const QStringView text = target.sources().text(node.span);
    Diagnostics unused(target.sources());
    // Inside XML, only markup for the quote marks would split the words otherwise than the reader did.
    const bool inXml = target.embedded(u"&"_s, node.span.begin) != u"&";
    std::optional<Statement> file = inXml && (text.contains(u"&quot;") || text.contains(u'<'))
                                        ? std::nullopt
                                        : readStatements({text, node.span}, unused);
    if (file && node.tag == Tag::Story)
        return std::move(*file);
    if (file && file->body.size() == 1)
        return std::move(file->body.front());
    return failure(
        Tr::tr("'%1' is written with XML markup inside it. Change it in the text.").arg(node.name));
}

/// Where the values of a statement stand in its text.
struct ValuePositions
{
    ValuePositions(const Target &target, const Statement &statement)
    {
        const Tag tag = target.node().tag;
        const Keyword *keyword =
            target.isRoot() ? nullptr : findKeyword(statement.word.written.value, target.parent().node().tag);
        places = slotsOf(keyword ? *keyword : Keyword{.tag = tag});
        fields = headFields(statement.arguments, places, tag).found;
        headEnd = slotsEnd = statement.word.token().end;
        for (const Field &field : fields) {
            headEnd = field.value->token().end;
            slotsEnd = field.name ? slotsEnd : headEnd;
            filledSlots += field.name ? 0 : 1;
        }
        hasPairsInHead = headEnd != slotsEnd;
        for (const Statement &line : statement.body) {
            if (const std::optional<Fields> pairs = lineFields(line, tag)) {
                fields.insert(fields.end(), pairs->found.begin(), pairs->found.end());
                lastLine = &line;
            }
        }
    }

    std::span<const Slot> places;
    std::vector<Field> fields;
    std::size_t filledSlots = 0;
    int slotsEnd = 0;
    int headEnd = 0;
    bool hasPairsInHead = false;
    const Statement *lastLine = nullptr; ///< The last with attributes.
};

bool isFor(const Field &field, const QString &name)
{
    return name.compare(field.attribute, Qt::CaseInsensitive) == 0;
}

Replacements embedded(const Target &target, Replacements replacements)
{
    for (Replacement &replacement : replacements)
        replacement.text = target.embedded(replacement.text, replacement.span.begin);
    return replacements;
}

/// For what stands beside the statement at \a sibling.
Layout layoutBeside(const Page &page, Span sibling)
{
    const Layout layout = page.layoutAt(sibling.begin);
    return page.beginsLine(sibling.begin) ? layout : layout.inner();
}

Replacement addToEmptyBlock(const Page &page, const Statement &statement, const QString &lines)
{
    const QString margin = page.layoutAt(statement.span.begin).margin;
    if (statement.block.isValid())
        return page.addBelow(statement.block.begin + 1, lines, margin);
    return page.addBelow(statement.span.end, margin + u"{\n"_s + lines + u'\n' + margin + u'}', margin);
}

/// A container that a script would leave out must be spelled while it is empty, or nothing could go into it.
QString linesOf(const Node &child, Tag parent, const Layout &layout)
{
    return isImplied(child.tag) && child.children.empty() ? layout.margin + specOf(child.tag).name + u" { }"_s
                                                          : writeScript(child, parent, layout);
}

/// Adds \a pairs where the statement has its other attributes.
Replacement addPairs(const Target &target, const Statement &statement, const ValuePositions &positions,
                     const QStringList &pairs)
{
    const Page page = target.page();
    const Statement *line = positions.lastLine;
    // A line that begins with `pose` holds nothing else.
    if (line && (line->arguments.size() > 1 || !page.beginsLine(line->span.begin))
        && !findKeyword(line->word.written.value, target.node().tag))
        return page.insert(line->span.end, u' ' + pairs.join(u' '));

    const bool blockIsOpen = statement.block.isValid() && page.beginsLine(statement.block.end - 1);
    if (!blockIsOpen || (!line && (positions.hasPairsInHead || !listsAttributes(target.node().tag))))
        return page.insert(positions.headEnd, u' ' + pairs.join(u' '));
    const QString margin = statement.body.empty()
                               ? page.layoutAt(statement.span.begin).inner().margin
                               : layoutBeside(page, (line ? *line : statement.body.front()).span).margin;
    return page.addBelow(line ? line->span.end : statement.block.begin + 1,
                         margin + pairs.join(u'\n' + margin), margin);
}

/// An implied container has no place for attributes, so it is written anew, around its own members.
Replacements spellOut(const Target &container, const std::vector<Setting> &settings)
{
    const Page page = container.page();
    Node whole{.tag = container.node().tag};
    for (const Setting &setting : settings)
        whole.attributes.push_back({setting.name, {}, {setting.value}});
    Replacements replacements;
    Span first;
    for (const Node &member : container.node().children) {
        if (container.child(member).isInherited())
            continue;
        first = first.isValid() ? first : member.span;
        whole.children.push_back(member);
        replacements.push_back(page.remove(page.withComments(member.span).value_or(member.span)));
    }
    const QString lines = writeScript(whole, container.parent().node().tag, layoutBeside(page, first));
    replacements.insert(replacements.begin(), page.addAbove(first.begin, lines));
    return tidied(container.sources(), replacements);
}

} // namespace

Result<Replacements> setValues(const Target &target, const std::vector<Setting> &settings)
{
    if (target.isImplied())
        return embedded(target, spellOut(target, settings));
    const Result<Statement> statement = reread(target);
    if (!statement)
        return failure(statement.error());
    const ValuePositions positions(target, *statement);
    const Page page = target.page();
    const ElementSpec &spec = specOf(target.node().tag);
    const QString margin = page.layoutAt(statement->span.begin).inner().margin;

    Replacements replacements;
    QStringList pairs;
    for (const Setting &setting : settings) {
        const AttributeSpec *attribute = spec.attribute(setting.name);
        const QString value =
            attribute ? spelled(setting.value, attribute->value.kind, spec.tag)
                      : spelled(reindented(setting.value, spec.text.kind, margin), spec.text.kind, spec.tag);
        const auto field =
            std::find_if(positions.fields.rbegin(), positions.fields.rend(),
                         [&](const Field &candidate) { return isFor(candidate, setting.name); });
        const bool isNextSlot = positions.filledSlots < positions.places.size()
                                && setting.name == positions.places[positions.filledSlots].attribute;
        if (field != positions.fields.rend())
            replacements.push_back(page.replace(field->value->token(), value));
        else if (isNextSlot)
            replacements.push_back(page.insert(positions.slotsEnd, u' ' + value));
        else if (attribute)
            pairs += attribute->name + u' ' + value;
        else
            return failure(Tr::tr("'%1' has no place for this text. Change it in the text.").arg(spec.name));
    }
    if (!pairs.isEmpty())
        replacements.push_back(addPairs(target, *statement, positions, pairs));
    return embedded(target, replacements);
}

Result<Replacements> removeAttribute(const Target &target, const QString &name)
{
    const Result<Statement> statement = reread(target);
    if (!statement)
        return failure(statement.error());
    const ValuePositions positions(target, *statement);
    const Page page = target.page();
    Replacements replacements;
    for (const Field &field : positions.fields) {
        if (!isFor(field, name))
            continue;
        const Span value = field.value->token();
        if (!field.name && std::ranges::find(positions.places, field.attribute, &Slot::attribute)->required)
            return failure(Tr::tr("'%1' needs its '%2'.").arg(target.node().name, name));
        replacements.push_back(
            page.remove({value.file, field.name ? field.name->token().begin : value.begin, value.end}));
    }
    if (replacements.empty())
        return failure(
            Tr::tr("'%1' comes from a base. Give it another value here, or remove it there.").arg(name));
    // Without a block, `pose wave` would be the attribute.
    if (target.node().tag == Tag::Pose && !statement->block.isValid() && positions.fields.size() == 2)
        replacements.push_back(page.insert(statement->span.end, u" { }"_s));
    return replacements;
}

Result<Replacements> insertChild(const Target &parent, const Node &child, Gap gap)
{
    const Node &node = parent.node();
    Span below = gap.before ? gap.before->span : Span();
    if (!gap.before && !gap.after) {
        if (!parent.isScript())
            return failure(Tr::tr("This script has no action to add another beside. Change it in the text."));
        const Result<Statement> statement = reread(parent);
        if (!statement)
            return failure(statement.error());
        const Page page = parent.page();
        if (statement->body.empty() && node.tag == Tag::Story)
            return Replacements{
                page.insert(node.span.end, (node.span.end > 0 ? u"\n"_s : u""_s) + writeScript(child))};
        if (statement->body.empty()) {
            const QString lines = linesOf(child, node.tag, page.layoutAt(node.span.begin).inner());
            return embedded(parent, {addToEmptyBlock(page, *statement, lines)});
        }
        below = statement->body.back().span;
    }

    const Span sibling = below.isValid() ? below : gap.after->span;
    const Page page(parent.sources(), sibling.file, true);
    const QString lines = linesOf(child, node.tag, layoutBeside(page, sibling));
    const bool isTall = lines.endsWith(u'}') && lines.contains(u'\n') && page.beginsLine(sibling.begin);
    const QString blankLine = isTall ? u"\n"_s : QString();
    if (!below.isValid())
        return embedded(parent, {page.addAbove(sibling.begin, lines + blankLine)});
    return embedded(parent, {page.addBelow(below.end, blankLine + lines, page.layoutAt(below.begin).margin)});
}

} // namespace latchkey::edit::statements
