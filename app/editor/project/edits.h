#pragma once

#include "editor/project/project.h"
#include "format/edit/edit.h"

namespace latchkey {
struct Renaming;
}

namespace latchkey::editor {

/// One value of an element: an attribute, the text of a child such as `name`, or else its own text.
struct Field
{
    Address owner;
    QString attribute;
    Tag child = Tag::Unknown;

    [[nodiscard]] QString name() const;
    [[nodiscard]] const ValueSpec &spec() const;
    /// \a node is the owner.
    [[nodiscard]] const Written &valueIn(const Node &node) const;

    bool operator==(const Field &) const = default;
};

/// Names of attributes, each with its value.
using Values = QList<std::pair<QString, QString>>;

/// An element that is yet to be added.
[[nodiscard]] Node draft(Tag tag, const Values &attributes = {}, const QString &text = {});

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
    /// Puts \a node into \a parent or the container that it needs, last or behind its member \a after, and
    /// selects it. The config goes first.
    bool add(const Address &parent, const Node &node, const Address &after = {});
    bool remove(const Address &address);
    /// Swaps it with the neighbour before it (-1) or behind it (1).
    bool move(const Address &address, int direction);
    /// With every reference to it, in the story and its scenarios.
    bool rename(const Address &address, const QString &id);
    /// Adds an event for \a field, which names events, and makes the field name it.
    bool addEventFor(const Field &field);
    /// Makes one step of the history from the edits of \a work, or none if that fails.
    bool asOneStep(const QString &label, const std::function<bool()> &work);

    /// The ids that a new \a tag in \a parent must not have.
    [[nodiscard]] QStringList takenIds(const Address &parent, Tag tag) const;

private:
    /// The element as the text now has it, or null after a notice.
    [[nodiscard]] const Node *editable(const Address &address);
    bool apply(const QString &label, const Result<edit::Replacements> &replacements);
    void renameInScenarios(const Renaming &renaming);
    void renameInTranslations(const LoadedStory &before, const LoadedStory &after);
    bool refuse(const QString &cause);

    Project &m_project;
};

} // namespace latchkey::editor
