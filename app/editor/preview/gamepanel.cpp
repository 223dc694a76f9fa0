#include "editor/preview/gamepanel.h"

#include "editor/project/captions.h"
#include "editor/tr.h"
#include "editor/window/controls.h"
#include "model/collection.h"
#include "play/walking/company.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableWidget>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t mostRows = 100;
/// After the column of ids.
constexpr std::array flagColumns{Flag::Carried, Flag::Visible, Flag::Active, Flag::Open, Flag::Removed};

QTableWidget *makeTable(const QString &name, const QStringList &headings)
{
    auto *table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setAccessibleName(name);
    table->setHorizontalHeaderLabels(headings);
    table->horizontalHeader()->setMinimumSectionSize(20);
    table->resizeColumnsToContents();
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    return table;
}

bool contains(const std::string &id, const QString &typed)
{
    return typed.isEmpty() || QString::fromStdString(id).contains(typed, Qt::CaseInsensitive);
}

/// Whether it is short enough to be shown and edited as JSON. The table is filled after every command.
bool fitsInCell(const Value &value)
{
    constexpr std::size_t mostCells = 200;
    constexpr std::size_t mostBytes = 10'000;
    const Collection *cells = value.collection();
    return !cells || (cells->cells().size() <= mostCells && cells->textBytes() <= mostBytes);
}

QString summaryOf(const Collection &cells)
{
    if (cells.isDictionary())
        return Tr::tr("Dictionary of size %1").arg(cells.keys().size());
    QString size = QString::number(cells.size(Axis::X));
    if (cells.size(Axis::Y) != 1 || cells.size(Axis::Z) != 1)
        size += u" × %1"_s.arg(cells.size(Axis::Y));
    if (cells.size(Axis::Z) != 1)
        size += u" × %1"_s.arg(cells.size(Axis::Z));
    return Tr::tr("Array of size %1").arg(size);
}

/// \a text as a value of the type that \a old has.
Result<Value> valueLike(const Value &old, const QString &text)
{
    if (old.isText())
        return Value(text.toStdString());
    if (!old.collection()) {
        if (const std::optional<double> number = Written{text}.number())
            return Value(*number);
        return failure(Tr::tr("'%1' is not a number.").arg(text));
    }
    if (std::optional<Collection> cells = Collection::fromJson(text.toStdString()))
        return Value(std::move(*cells));
    return failure(Tr::tr("An array or a dictionary needs JSON, such as [1, \"two\"] or {\"one\": 1}."));
}

bool canHave(ThingKind kind, Flag flag)
{
    if (isShape(kind))
        return flag == Flag::Active;
    return kind == ThingKind::Item || (flag != Flag::Carried && flag != Flag::Open);
}

} // namespace

GamePanel::GamePanel(Preview &preview, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
    , m_player(preview.player())
    , m_filter(new QLineEdit)
    , m_thingTable(makeTable(tr("Things"),
                             {tr("Thing"), u"carried"_s, u"visible"_s, u"active"_s, u"open"_s, u"removed"_s}))
    , m_variableTable(makeTable(tr("Variables"), {tr("Variable"), tr("Value")}))
{
    m_filter->setAccessibleName(tr("Search the game"));
    m_filter->setPlaceholderText(tr("Search all locations"));
    m_variableTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    stackVertically(this, {m_filter, m_thingTable, m_variableTable});
    setFocusProxy(m_filter);

    connect(m_filter, &QLineEdit::textChanged, this, &GamePanel::refresh);
    connect(&m_player, &PlayWidget::stateChanged, this, &GamePanel::refresh);
    connect(m_thingTable, &QTableWidget::itemChanged, this, &GamePanel::changeFlag);
    connect(m_variableTable, &QTableWidget::itemChanged, this, &GamePanel::changeVariable);
}

void GamePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void GamePanel::refresh()
{
    if (!isVisible() || !m_player.game())
        return;
    const QScopedValueRollback updating(m_updating, true);
    listThings(m_player.game()->world());
    listVariables(m_player.game()->world());
}

void GamePanel::listThings(const World &world)
{
    const QString typed = m_filter->text();
    const auto isNear = [&](ThingId thing) {
        return world.isHeld(thing) || !world.home(thing) || world.home(thing) == world.state().location;
    };
    const auto idOf = [&](ThingId thing) {
        return isNear(thing) ? world.id(thing)
                             : world.story().locations[world.home(thing)].id + '/' + world.id(thing);
    };
    m_things.clear();
    for (const ThingId thing : world.state().flags.ids()) {
        const bool exists = world.story().things.contains(thing) || world.prototype(thing);
        if (exists && m_things.size() < mostRows
            && (typed.isEmpty() ? isNear(thing) : contains(idOf(thing), typed)))
            m_things.push_back(thing);
    }

    m_thingTable->setRowCount(static_cast<int>(m_things.size()));
    for (int row = 0; const ThingId thing : m_things) {
        const QString id = QString::fromStdString(idOf(thing));
        const ThingId holder = world.holderOf(thing);
        cellAt(m_thingTable, row, 0)
            ->setText(holder ? tr("%1 (%2 has it)").arg(id, QString::fromStdString(world.id(holder))) : id);
        for (int column = 1; const Flag flag : flagColumns) {
            const bool applies = canHave(world.definition(thing).kind, flag);
            QTableWidgetItem *cell =
                cellAt(m_thingTable, row, column, applies ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
            cell->setData(Qt::CheckStateRole,
                          applies ? QVariant(world.has(thing, flag) ? Qt::Checked : Qt::Unchecked)
                                  : QVariant());
            cell->setData(Qt::AccessibleTextRole,
                          id + u' ' + m_thingTable->horizontalHeaderItem(column++)->text());
        }
        ++row;
    }
}

void GamePanel::listVariables(const World &world)
{
    const Table<Variable> &variables = world.story().variables;
    m_variables.clear();
    for (const VariableId id : variables.ids()) {
        if (variables[id].scope != Variable::Scope::Local && m_variables.size() < mostRows
            && contains(variables[id].id, m_filter->text()))
            m_variables.push_back(id);
    }
    m_variableTable->setVisible(!m_variables.empty());
    m_variableTable->setRowCount(static_cast<int>(m_variables.size()));
    for (int row = 0; const VariableId id : m_variables) {
        const Value &value = world.state().variables[id];
        const QString name = QString::fromStdString(variables[id].id);
        const QString summary = value.collection() ? summaryOf(*value.collection()) : QString();
        const QString text = fitsInCell(value) ? QString::fromStdString(value.toText()) : QString();
        const bool isEditable = !variables[id].constant && fitsInCell(value);
        cellAt(m_variableTable, row, 0)
            ->setText(variables[id].persistent ? tr("%1 (persistent)").arg(name) : name);
        QTableWidgetItem *cell =
            cellAt(m_variableTable, row++, 1, isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
        cell->setText(fitsInCell(value) ? text : summary);
        cell->setToolTip(summary.isEmpty() ? QString() : plainToolTip((summary + u'\n' + text).trimmed()));
    }
}

void GamePanel::changeFlag(const QTableWidgetItem *cell)
{
    if (m_updating)
        return;
    State state = m_player.game()->state();
    const ThingId thing = m_things[cell->row()];
    const Flag flag = flagColumns[cell->column() - 1];
    const bool on = cell->checkState() == Qt::Checked;
    state.flags[thing].set(flag, on);
    if (flag == Flag::Carried) {
        // An item that is unticked goes back to where it lay.
        state.flags[thing].set(Flag::Taken, on);
        std::erase(state.inventory, thing);
        std::erase_if(state.stowed, [thing](const State::Stowed &stowed) { return stowed.item == thing; });
        if (on)
            state.inventory.push_back(thing);
    }
    // The hero's floor may be gone.
    settleWalkers(m_player.game()->story(), state);
    m_preview.changeState(std::move(state));
}

void GamePanel::changeVariable(const QTableWidgetItem *cell)
{
    if (m_updating)
        return;
    State state = m_player.game()->state();
    Value &value = state.variables[m_variables[cell->row()]];
    if (const Result<Value> typed = valueLike(value, cell->text())) {
        value = *typed;
        m_preview.changeState(std::move(state));
    } else {
        emit refused(typed.error());
    }
    refresh();
}

} // namespace latchkey::editor
