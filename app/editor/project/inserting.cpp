#include "editor/project/edits.h"

#include "editor/project/suggestions.h"
#include "editor/tr.h"
#include "format/edit/page.h"
#include "format/script/grammar.h"
#include "format/script/scriptreader.h"
#include "format/write/scriptwriter.h"

// The parts of Edits that add elements.
namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// The container in \a parent that \a node needs; Unknown if it needs none.
Tag listFor(const Node &node, Tag parent)
{
    return specOf(parent).allows(node.tag) ? Tag::Unknown : script::keywordOf(node, parent).container;
}

/// Where \a member stands among those that edit::insertChild() counts for \a node.
std::optional<int> indexOf(const Node &parent, const Node &node, const Node *member)
{
    std::vector<const Node *> members;
    if (const Tag list = listFor(node, parent.tag); list != Tag::Unknown)
        members = parent.inside(list);
    else
        std::ranges::transform(parent.children, std::back_inserter(members),
                               [](const Node &it) { return &it; });
    const auto found = std::ranges::find(members, member);
    return found == members.end() ? std::nullopt : std::optional(static_cast<int>(found - members.begin()));
}

/// The included file in which a new top-level \a node would land at \a index, if that file holds exactly one
/// location. Otherwise -1.
int locationFileAt(const Document &document, const Node &node, std::optional<int> index)
{
    const Tag list = listFor(node, Tag::Story);
    const std::vector<const Node *> locations = document.root.inside(Tag::Locations);
    if (list == Tag::Unknown || locations.empty() || !isScriptPath(document.sources[0].path())
        || (index && node.tag != Tag::Location))
        return -1;
    const std::vector<const Node *> kin = document.root.inside(list);
    const Node *neighbour =
        index ? locations[std::max(*index - 1, 0)] : (kin.empty() ? locations : kin).back();
    const int file = neighbour->span.file;
    const auto locationsInFile =
        std::ranges::count(locations, file, [](const Node *it) { return it->span.file; });
    return file > 0 && locationsInFile == 1 ? file : -1;
}

} // namespace

bool Edits::insert(const Position &position, std::vector<Node> nodes, QString label)
{
    if (nodes.empty() || !editable({}))
        return false;
    if (label.isEmpty()) {
        const QString id = nodes.front().attribute(u"id").value;
        label = Tr::tr("Add %1").arg(id.isEmpty() ? nodes.front().name : id);
    }
    const Tag part = tagAt(position.parent);
    if ((part == Tag::When || part == Tag::Do) && !m_project.node(position.parent)) {
        const Address block = parentOf(position.parent);
        const auto members = elementsIn(m_project.story()->document, block);
        Node list = draft(part);
        list.children = std::move(nodes);
        const bool goesFirst = part == Tag::When && !members.empty();
        if (!insert({block, goesFirst ? members.front().first : Address()}, {list}, label))
            return false;
        QList<Address> added;
        for (const auto &[address, node] : elementsIn(m_project.story()->document, position.parent))
            added += address;
        m_project.select(added, added.last());
        return true;
    }

    QList<Address> added;
    const auto insertAll = [&] {
        for (std::span<const Node> rest = nodes; !rest.empty();) {
            const auto end = std::ranges::find_if(
                rest, [&](const Node &node) { return listFor(node, part) != listFor(rest.front(), part); });
            if (!insertRun(position, {rest.begin(), end}, added))
                return false;
            rest = {end, rest.end()};
        }
        return true;
    };
    if (!asOneStep(label, insertAll))
        return false;
    m_project.select(added, added.isEmpty() ? position.parent : added.last());
    return true;
}

// The first node is inserted alone, since it may have to turn `<parent/>` into a pair of tags. The others
// then follow it in one patch.
bool Edits::insertRun(const Position &position, std::span<const Node> nodes, QList<Address> &added)
{
    const Node *parent = editable(position.parent);
    if (!parent)
        return false;
    const Node &first = nodes.front();
    const Node *next = position.before.isEmpty() ? nullptr : m_project.node(position.before);
    const std::optional<int> index = first.tag == Tag::Config ? 0 : indexOf(*parent, first, next);
    if (const int locationFile =
            position.parent.isEmpty() ? locationFileAt(m_project.story()->document, first, index) : -1;
        locationFile >= 0)
        return insertBesideLocationFile(locationFile, first, added)
               && (nodes.size() == 1 || insertRun(position, nodes.subspan(1), added));

    std::optional<QList<Address>> written =
        write(position.parent, edit::insertChild(m_project.story()->document, *parent, first, index));
    added += written.value_or(QList<Address>());
    if (!written || nodes.size() == 1)
        return written.has_value();

    parent = editable(position.parent);
    if (!parent)
        return false;
    const Document &document = m_project.story()->document;
    const std::optional<int> last =
        written->isEmpty() ? std::nullopt : indexOf(*parent, first, m_project.node(written->last()));
    std::vector<Result<edit::Replacements>> parts;
    for (const Node &node : nodes.subspan(1))
        parts.push_back(edit::insertChild(document, *parent, node, last ? std::optional(*last + 1) : last));
    written = write(position.parent, edit::joined(document, parts));
    added += written.value_or(QList<Address>());
    return written.has_value();
}

// In a story with a file for each location, a new location gets its own file too. Any other element goes into
// the main file.
bool Edits::insertBesideLocationFile(int locationFile, const Node &node, QList<Address> &added)
{
    const StoryPtr story = m_project.story();
    const Sources &sources = story->document.sources;
    const QString text = writeScript(node);
    edit::Replacement replacement;
    if (node.tag == Tag::Location) {
        const QString folder =
            sources[locationFile].path().left(sources[locationFile].path().lastIndexOf(u'/') + 1);
        QStringList taken;
        for (const QString &path : story->file.files->list(folder))
            taken += QFileInfo(path).completeBaseName().toLower();
        const QString path = folder + freshId(node.id().value, taken) + u".story"_s;
        m_project.document().replaceText({}, path,
                                         edit::Page(sources, locationFile, true).insert(0, text).text);

        const Span include = sources.importedAt(locationFile);
        const edit::Page page(sources, include.file, true);
        const int end = include.end + (page.text().sliced(include.end).startsWith(u'"') ? 1 : 0);
        replacement =
            page.addBelow(end, u"include "_s + script::spelled(path, ValueKind::Prose, Tag::Story), {});
    } else {
        const edit::Page page(sources, 0, true);
        replacement = page.insert(static_cast<int>(page.text().size()), u'\n' + text);
    }
    if (!apply({}, edit::Replacements{replacement}))
        return false;
    const auto elements = elementsIn(m_project.story()->document, {});
    const auto found = std::find_if(elements.rbegin(), elements.rend(), [&](const auto &element) {
        return element.second->tag == node.tag && element.first.last().id == node.id().collapsed();
    });
    if (found != elements.rend())
        added += found->first;
    return true;
}

std::optional<QList<Address>> Edits::write(const Address &parent,
                                           const Result<edit::Replacements> &replacements)
{
    if (!apply({}, replacements))
        return std::nullopt;
    std::vector<Span> written;
    QHash<int, int> growth;
    for (const auto &[span, text] : *replacements) {
        const int begin = span.begin + growth[span.file];
        written.push_back({span.file, begin, begin + static_cast<int>(text.size())});
        growth[span.file] += static_cast<int>(text.size()) - span.length();
    }
    QList<Address> addresses;
    for (const auto &[address, node] : elementsIn(m_project.story()->document, parent)) {
        const Span name{node->span.file, node->span.begin, std::numeric_limits<int>::max()};
        const auto next = std::ranges::upper_bound(written, name);
        if (next != written.begin() && next[-1].file == name.file && name.begin < next[-1].end
            && !specOf(node->tag).is(ElementSpec::Container))
            addresses += address;
    }
    return addresses;
}

} // namespace latchkey::editor
