#include "editor/script/scriptmodel.h"

#include "editor/project/clip.h"
#include "editor/tr.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Cell = ScriptModel::Cell;
using Rows = std::vector<ScriptModel::Row>;
using enum ScriptModel::Column;

Address partOf(const Address &block, Tag part)
{
    return block + Address{AddressSegment{part}};
}

class RowBuilder
{
public:
    RowBuilder(const Document &document, const std::optional<Position> &draft)
        : m_document(document)
        , m_draft(draft)
    {}

    /// The members of \a parent, one below the other. It is null if it is yet to be made.
    void addStatements(Rows &rows, const Address &address, const Node *parent, int depth,
                       bool isOpenEnded = false);
    /// The members of a sheet or a group, or the sub-events of a block.
    void addRules(Rows &rows, const Address &address, const Node &parent, int depth);
    static void add(Rows &rows, ScriptModel::Column column, Cell cell);

private:
    void addDraftBefore(Rows &rows, const Position &position, int depth) const;
    void addStatement(Rows &rows, const Address &address, const Node &node, int depth);
    [[nodiscard]] Rows conditionsOf(const Address &address, const Node &block, int depth,
                                    ScriptModel::Column column);
    void addRule(Rows &rows, const Address &address, const Node &block, int depth);

    const Document &m_document;
    const std::optional<Position> &m_draft;
    int m_blocks = 0;
};

void RowBuilder::add(Rows &rows, ScriptModel::Column column, Cell cell)
{
    auto &cells = rows.emplace_back().cells;
    cells.fill({.address = cell.node ? parentOf(cell.address) : cell.address});
    cells[column] = std::move(cell);
}

void RowBuilder::addDraftBefore(Rows &rows, const Position &position, int depth) const
{
    if (m_draft == position)
        add(rows, Actions, {.kind = Cell::Kind::Draft, .address = position.parent, .depth = depth});
}

void RowBuilder::addStatements(Rows &rows, const Address &address, const Node *parent, int depth,
                               bool isOpenEnded)
{
    const std::size_t before = rows.size();
    for (const auto &[segment, node] : parent ? membersOf(m_document, *parent) : std::vector<Member>()) {
        if (isTextChild(segment.tag) || segment.tag == Tag::When || segment.tag == Tag::Do)
            continue;
        const Address member = address + Address{segment};
        addDraftBefore(rows, {address, member}, depth);
        addStatement(rows, member, *node, depth);
    }
    addDraftBefore(rows, {address}, depth);
    // An empty choice gets no prompt, because it is usually intended, such as one that ends a dialogue.
    const Tag tag = tagAt(address);
    const bool mustHoldSomething = tag == Tag::Do || isMenu(tag) || tag == Tag::Cutscene;
    if (isOpenEnded ? m_draft != Position{address} : rows.size() == before && mustHoldSomething)
        add(rows, Actions, {.kind = Cell::Kind::Prompt, .address = address, .depth = depth});
}

void RowBuilder::addStatement(Rows &rows, const Address &address, const Node &node, int depth)
{
    if (node.tag == Tag::Block) {
        std::ranges::move(conditionsOf(address, node, depth, Actions), std::back_inserter(rows));
        addStatements(rows, partOf(address, Tag::Do), node.child(Tag::Do), depth + 1);
    } else {
        const QString speaker = node.tag == Tag::Say ? node.attribute(u"speaker").collapsed() : QString();
        add(rows, Actions, {Cell::Kind::Element, address, &node, depth, speaker});
    }
    addStatements(rows, address, &node, depth + 1);
}

Rows RowBuilder::conditionsOf(const Address &address, const Node &block, int depth,
                              ScriptModel::Column column)
{
    Rows rows;
    const Address when = partOf(address, Tag::When);
    const QString joint = block.attribute(u"any").flag() == true ? Tr::tr("or") : Tr::tr("and");
    if (const Node *list = block.child(Tag::When)) {
        for (const auto &[segment, node] : membersOf(m_document, *list))
            add(rows, column,
                {Cell::Kind::Element, when + Address{segment}, node, depth,
                 rows.empty() ? QString() : joint});
    }
    if (rows.empty())
        add(rows, column, {.kind = Cell::Kind::Prompt, .address = when, .depth = depth});
    rows.front().cells[Margin] = {Cell::Kind::Element, address, &block, 0, QString::number(++m_blocks)};
    return rows;
}

void RowBuilder::addRules(Rows &rows, const Address &address, const Node &parent, int depth)
{
    for (const auto &[segment, node] : membersOf(m_document, parent)) {
        const Address member = address + Address{segment};
        if (segment.tag == Tag::When || segment.tag == Tag::Do)
            continue;
        if (segment.tag == Tag::Block) {
            addRule(rows, member, *node, depth);
        } else {
            add(rows, Conditions, {Cell::Kind::Element, member, node, depth});
            rows.back().beginsBlock = true;
        }
        addRules(rows, member, *node, depth + 1);
    }
}

void RowBuilder::addRule(Rows &rows, const Address &address, const Node &block, int depth)
{
    Rows own = conditionsOf(address, block, depth, Conditions);
    Rows actions;
    const Address list = partOf(address, Tag::Do);
    addStatements(actions, list, block.child(Tag::Do), 0);
    // A block among the actions needs the margin for its own number.
    if (actions.front().cells[Margin].node)
        actions.emplace(actions.begin())->cells.fill({.address = list});

    while (own.size() < actions.size())
        add(own, Conditions, {.address = partOf(address, Tag::When), .depth = depth});
    for (std::size_t row = 0; row < own.size(); ++row) {
        own[row].cells[Actions] = row < actions.size() ? actions[row].cells[Actions] : Cell{.address = list};
        if (row > 0 && row < actions.size())
            own[row].cells[Margin] = actions[row].cells[Margin];
    }
    own.front().beginsBlock = true;
    std::ranges::move(own, std::back_inserter(rows));
}

QString promptIn(Tag parent, bool isSheet)
{
    if (parent == Tag::When)
        return Tr::tr("Add a condition…");
    if (parent == Tag::Sheet)
        return Tr::tr("Add a block");
    if (parent == Tag::Choices)
        return Tr::tr("Type a choice…");
    if (parent == Tag::Ask)
        return Tr::tr("Type an answer…");
    return isSheet ? Tr::tr("Add an action…")
                   : Tr::tr("Type a line, or * for a choice. Ctrl+I adds an action.");
}

} // namespace

void ScriptModel::show(StoryPtr story, const Address &root, const std::optional<Position> &draft)
{
    beginResetModel();
    m_story = std::move(story);
    const Document &document = m_story->document;
    const Node *node = root.isEmpty() ? nullptr : nodeAt(document, root);
    m_root = node ? root : Address();
    m_rows.clear();
    RowBuilder builder(document, draft);
    if (isSheet()) {
        builder.addRules(m_rows, root, *node, 0);
        RowBuilder::add(m_rows, Conditions, {.kind = Cell::Kind::Prompt, .address = root});
        m_rows.back().beginsBlock = true;
    } else if (node) {
        builder.addStatements(m_rows, root, node, 0, true);
    }
    indexCells();

    constexpr std::size_t mostProblems = 100;
    m_problems.clear();
    for (const Diagnostic &problem : m_story->diagnostics | std::views::take(node ? mostProblems : 0)) {
        if (problem.span.isValid())
            m_problems.insert(addressAt(document, problem.span.file, problem.span.begin), problem.message);
    }
    endResetModel();
}

void ScriptModel::indexCells()
{
    m_elements.clear();
    m_prompts.clear();
    m_draft = {};
    m_hasBlocks = false;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; const Cell &cell : m_rows[row].cells) {
            const QModelIndex place = index(row, column++);
            if (cell.kind == Cell::Kind::Element)
                m_elements.insert(cell.address, place);
            else if (cell.kind == Cell::Kind::Prompt)
                m_prompts.insert(cell.address, place);
            else if (cell.kind == Cell::Kind::Draft)
                m_draft = place;
        }
        m_hasBlocks |= m_rows[row].cells[Margin].node != nullptr;
    }
}

Sentence ScriptModel::sentence(const QModelIndex &index) const
{
    const Cell &shown = cell(index);
    if (shown.kind == Cell::Kind::Prompt) {
        const QString text = promptIn(tagAt(shown.address), isSheet());
        return {text, {{0, text.size(), Sentence::Style::Remark}}};
    }
    if (!shown.node)
        return {};
    const Sentence line = scriptLineOf(*shown.node, tagAt(parentOf(shown.address)));
    return line.text.isEmpty() ? Sentence{captionOf({shown.address.last(), shown.node})} : line;
}

bool ScriptModel::hasProblem(const QModelIndex &index) const
{
    return cell(index).node && m_problems.contains(cell(index).address);
}

int ScriptModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ScriptModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant ScriptModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell &shown = cell(index);
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) {
        const QString text = sentence(index).text;
        return shown.label.isEmpty() ? text : u"%1: %2"_s.arg(shown.label, text);
    }
    if (role == Qt::ToolTipRole && hasProblem(index))
        return plainToolTip(m_problems.value(shown.address));
    if (role == Qt::AccessibleDescriptionRole && hasProblem(index))
        return m_problems.value(shown.address);
    return {};
}

Qt::ItemFlags ScriptModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || !cell(index).node)
        return flags | Qt::ItemIsDropEnabled;
    // Over a row that can hold nothing, a drag points above or below it.
    const bool holds = std::ranges::any_of(specOf(cell(index).node->tag).children, std::not_fn(isTextChild));
    return flags | Qt::ItemIsDragEnabled | (holds ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

QStringList ScriptModel::mimeTypes() const
{
    return {Clip::mimeType};
}

} // namespace latchkey::editor
