#pragma once

#include "editor/project/field.h"
#include "editor/project/project.h"
#include "format/edit/edit.h"

#include <span>

namespace latchkey {
struct Renaming;
}

namespace latchkey::editor {

/// Changes a story's elements by patching its text. Each call is one step of the history, after which the
/// project is current. One that cannot be made changes nothing, and the project tells why.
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
    /// With every reference to it, in the story and its scenarios.
    bool rename(const Address &address, const QString &id);
    /// Adds the event, sheet or variable that \a field names. If it names none, it is made to name a new one.
    bool addDefinitionFor(const Field &field);
    /// Makes one step of the history from the edits of \a work, or none if that fails.
    bool asOneStep(const QString &label, const std::function<bool()> &work);

    /// The ids that a new \a tag in \a parent must not have.
    [[nodiscard]] QStringList takenIds(const Address &parent, Tag tag) const;

    // These are the parts that further edits are made of.
    /// The element as the text now has it, or null after a notice.
    [[nodiscard]] const Node *editable(const Address &address);
    /// \a replacements are for the project's story.
    bool apply(const QString &label, const Result<edit::Replacements> &replacements);
    /// Patches each scenario by what \a change gives for it.
    void changeScenarios(const std::function<edit::Replacements(const Source &)> &change);
    /// Applies \a replacements that may change what choices are called, and has the scenarios follow.
    bool applyToChoices(const QString &label, const Result<edit::Replacements> &replacements);
    /// Tells the author why, and gives false.
    bool refuse(const QString &cause);

private:
    /// \a nodes belong in one list. Their addresses go into \a added.
    bool insertRun(const Position &position, std::span<const Node> nodes, QList<Address> &added);
    /// \a locationFile is the source that holds the location before it.
    bool insertBesideLocationFile(int locationFile, const Node &node, QList<Address> &added);
    /// Applies \a replacements, and gives the members of \a parent that they wrote.
    std::optional<QList<Address>> write(const Address &parent,
                                        const Result<edit::Replacements> &replacements);
    void renameInScenarios(const Renaming &renaming);
    void renameInTranslations(const LoadedStory &before, const LoadedStory &after);

    Project &m_project;
};

} // namespace latchkey::editor
