#pragma once

#include "editor/project/captions.h"
#include "format/loadedstory.h"

#include <QAbstractTableModel>

namespace latchkey::editor {

/// Lays an event, a sheet or a script out as a table with one element in each cell. A sheet has its
/// conditions beside its actions. Anything else reads from top to bottom, like a screenplay.
class ScriptModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Margin,     ///< Has the number of each block, by which that is selected.
        Conditions, ///< Only a sheet uses it.
        Actions,
        ColumnCount,
    };

    struct Cell
    {
        enum class Kind : std::uint8_t {
            Filler,
            Prompt, ///< Invites the author to add something.
            Element,
            Draft, ///< Makes room for a line that is being typed.
        };

        Kind kind = Kind::Filler;
        Address address; ///< Of the element, or else of the one that the cell lies in, which need not exist.
        const Node *node = nullptr;
        int depth = 0;
        QString label; ///< What stands before the sentence: a speaker, "and", or a block's number.
    };

    struct Row
    {
        std::array<Cell, ColumnCount> cells;
        bool beginsBlock = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Shows the element at \a root, if there is one, with a row for a new line at \a draft.
    void show(StoryPtr story, const Address &root, const std::optional<Position> &draft = {});

    [[nodiscard]] const Address &root() const { return m_root; }
    [[nodiscard]] bool isSheet() const { return tagAt(m_root) == Tag::Sheet; }
    [[nodiscard]] bool hasBlocks() const { return m_hasBlocks; }
    [[nodiscard]] const Row &row(int row) const { return m_rows[row]; }
    [[nodiscard]] const Cell &cell(const QModelIndex &index) const
    {
        return m_rows[index.row()].cells[index.column()];
    }
    [[nodiscard]] Sentence sentence(const QModelIndex &index) const;
    [[nodiscard]] bool hasProblem(const QModelIndex &index) const;

    /// These are invalid if there is no such cell.
    [[nodiscard]] QModelIndex indexOfElement(const Address &address) const
    {
        return m_elements.value(address);
    }
    [[nodiscard]] QModelIndex indexOfPrompt(const Address &parent) const { return m_prompts.value(parent); }
    [[nodiscard]] QModelIndex indexOfDraft() const { return m_draft; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override
    {
        return Qt::MoveAction | Qt::CopyAction;
    }

private:
    void indexCells();

    StoryPtr m_story;
    Address m_root;
    std::vector<Row> m_rows;
    bool m_hasBlocks = false;
    QHash<Address, QModelIndex> m_elements;
    QHash<Address, QModelIndex> m_prompts;
    QModelIndex m_draft;
    QHash<Address, QString> m_problems;
};

} // namespace latchkey::editor
