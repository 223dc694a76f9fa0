#pragma once

#include "editor/project/field.h"
#include "editor/project/project.h"
#include "format/edit/edit.h"

#include <span>

namespace latchkey {
struct Renaming;
}

namespace latchkey::editor {

/// Changes a story's elements by patching its text. Each call is one undo step, and reloads the project. An
/// edit that cannot be made changes nothing, posts a notice with the reason, and returns false.
class Edits
{
public:
    explicit Edits(Project &project)
        : m_project(project)
    {}

    /// A blank value takes the attribute or the child away.
    bool set(const Field &field, const QString &value);
    /// An empty value takes its attribute away, unless that is inherited.
    bool setAttributes(const QString &label, const Address &owner, const Values &values);
    /// For several elements. No value may be empty.
    bool setAttributes(const QString &label, const QList<std::pair<Address, Values>> &changes);
    /// Puts \a node last into \a parent, or into the container that it needs, and selects it. The config goes
    /// first.
    bool add(const Address &parent, const Node &node) { return insert({parent}, {node}); }
    /// The same for several, at any place. A `when` or a `do` that is missing there is made.
    bool insert(const Position &position, std::vector<Node> nodes, QString label = {});
    bool remove(const QList<Address> &addresses);
    /// Changes the id and every reference to it, in the story, its scenarios and its translations.
    bool rename(const Address &address, const QString &id);
    /// Adds the event, sheet or variable that \a field names. An empty field first gets a new id.
    bool addDefinitionFor(const Field &field);
    /// Combines the edits of \a work into one undo step. If it returns false, they are rolled back.
    bool asOneStep(const QString &label, const std::function<bool()> &work);

    /// The ids that a new \a tag in \a parent must not have.
    [[nodiscard]] QStringList takenIds(const Address &parent, Tag tag) const;

    // Building blocks for the edits that other files define.
    /// Reloads the story if need be, and gives the element. Posts a notice and gives null if the element is
    /// gone, or the text has a syntax error.
    [[nodiscard]] const Node *editable(const Address &address);
    /// \a replacements are for the project's story.
    bool apply(const QString &label, const Result<edit::Replacements> &replacements);
    /// Patches each scenario by what \a change gives for it.
    void changeScenarios(const std::function<edit::Replacements(const Source &)> &change);
    /// Applies \a replacements that may change what choices are called, and has the scenarios follow.
    bool applyToChoices(const QString &label, const Result<edit::Replacements> &replacements);
    /// Posts \a cause as a notice, and returns false.
    bool refuse(const QString &cause);

private:
    /// \a nodes belong in one list. Their addresses go into \a added.
    bool insertRun(const Position &position, std::span<const Node> nodes, QList<Address> &added);
    /// \a locationFile is the index of the source that holds the neighbouring location.
    bool insertBesideLocationFile(int locationFile, const Node &node, QList<Address> &added);
    /// Applies \a replacements, and gives the members of \a parent that they wrote.
    std::optional<QList<Address>> write(const Address &parent,
                                        const Result<edit::Replacements> &replacements);
    void renameInScenarios(const Renaming &renaming);
    void renameInTranslations(const LoadedStory &before, const LoadedStory &after);

    Project &m_project;
};

} // namespace latchkey::editor
