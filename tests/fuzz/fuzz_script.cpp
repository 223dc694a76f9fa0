#include "format/edit/edit.h"
#include "format/loadedstory.h"
#include "format/script/ogretree.h"
#include "format/write/conversion.h"
#include "format/write/xmlwriter.h"
#include "media/files/memoryfiles.h"

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

void collect(const Node &node, std::vector<const Node *> &nodes)
{
    nodes.push_back(&node);
    for (const Node &child : node.children)
        collect(child, nodes);
}

/// Tries each edit on the element that \a choice picks. Applying one checks its order and its ranges.
void tryEdits(const Document &document, std::size_t choice)
{
    std::vector<const Node *> nodes;
    collect(document.root, nodes);
    for (const Document::PrototypeFile &file : document.prototypeFiles)
        collect(file.root, nodes);
    const Node &node = *nodes[choice % nodes.size()];
    std::vector<const Node *> reversed;
    for (const Node &child : node.children)
        reversed.insert(reversed.begin(), &child);
    for (const Result<edit::Replacements> &replacements :
         {edit::setAttribute(document, node, u"x"_s, u"1"_s), edit::removeAttribute(document, node, u"x"_s),
          edit::setText(document, node, u"a \"b\""_s),
          edit::insertChild(document, node, {.tag = Tag::Print}, 1),
          edit::insertChild(document, node, {.tag = Tag::Hitbox}), edit::removeElement(document, node),
          edit::reorderElements(document, reversed),
          edit::replaceName(document, {node.id().span}, u"a b"_s)}) {
        for (int file = 0; replacements && file < document.sources.size(); ++file)
            std::ignore = edit::applied(document.sources, file, *replacements);
    }
}

} // namespace

/// Form feeds part the input into a story, a script that it can import, and the text of a prototype's method.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QList<QByteArray> parts = QByteArray(data, qsizetype(size)).split('\f');
    QHash<QString, QByteArray> contents{{u"main.story"_s, parts.front()}, {u"lib.story"_s, parts.value(1)}};
    if (parts.size() > 2) {
        contents[u"objects/coin.xml"_s] = "<object><methods><script id='rub'>"
                                          + escapedXmlText(QString::fromUtf8(parts[2])).toUtf8()
                                          + "</script></methods></object>";
    }
    const StoryFile file{std::make_shared<MemoryFiles>(contents), u"main.story"_s};
    const StoryPtr story = loadStory(file);

    Diagnostics diagnostics(story->document.sources);
    std::ignore = script::ogreTree(story->document.sources, 0, diagnostics);
    if (story->document.root.tag != Tag::Story)
        return 0;
    tryEdits(story->document, size);
    std::ignore = convertStory(file, u"copy.xml"_s);
    if (const Result<QString> copy = convertStory(file, u"copy.story"_s);
        !copy && !hasErrors(story->diagnostics))
        qFatal("A sound script cannot be written again: %s", qPrintable(copy.error()));
    return 0;
}
