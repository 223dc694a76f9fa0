#include "editor/outline/newelement.h"

#include "editor/project/suggestions.h"
#include "editor/tr.h"

#include <QInputDialog>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

bool needsId(Tag tag)
{
    const AttributeSpec *id = specOf(tag).attribute(u"id");
    return (id && id->value.required) || tag == Tag::Event || tag == Tag::Object || tag == Tag::Mob;
}

/// The free ids that have a meaning for a \a tag in \a parent, such as "walk-left" for a pose.
QStringList meaningfulIds(Project &project, const Address &parent, Tag tag)
{
    QStringList ids;
    if (tag == Tag::Entrance) {
        ids = valuesThatFit(*project.story(), {ValueKind::Location}, {});
        ids.removeAll(locationIdOf(parent));
    } else if (tag == Tag::Pose && tagAt(parent) == Tag::Character) {
        for (const QString &activity : {u"stand"_s, u"walk"_s, u"talk"_s}) {
            ids += activity;
            for (const std::string_view direction : directionNames)
                ids += activity + u'-' + QLatin1StringView(QByteArrayView(direction));
        }
    }
    const QStringList taken = Edits(project).takenIds(parent, tag);
    ids.removeIf([&](const QString &id) { return taken.contains(id); });
    return ids;
}

/// Empty if the author gives none.
QString askForName(QWidget *window, Tag tag, const QStringList &offered)
{
    const QString title = Tr::tr("New %1").arg(specOf(tag).name);
    const QString question = tag == Tag::Label ? Tr::tr("&Text:")
                             : tag == Tag::Entrance
                                 ? Tr::tr("The &location that it leads in from, or any other name:")
                                 : Tr::tr("&Name:");
    if (offered.isEmpty())
        return QInputDialog::getText(window, title, question).simplified();
    bool isGiven = false;
    const QString name = QInputDialog::getItem(window, title, question, offered, 0, true, &isGiven);
    return isGiven ? name.simplified() : QString();
}

} // namespace

Node namedDraft(Project &project, const Address &parent, Tag tag, const QString &name,
                const Values &attributes)
{
    const QStringList taken = Edits(project).takenIds(parent, tag);
    const QString derived = freshId(name, taken);
    const bool hasShownName = tag == Tag::Location || tag == Tag::Label || specOf(tag).allows(Tag::Name);
    const bool isAnId = (!hasShownName && derived == name.toLower() && !taken.contains(name))
                        || meaningfulIds(project, parent, tag).contains(name);

    Values values{{u"id"_s, isAnId ? name : derived}};
    if (tag == Tag::Location)
        values.emplaceBack(u"name"_s, name);
    Node node = draft(tag, values + attributes, tag == Tag::Label ? name : QString());
    if (specOf(tag).allows(Tag::Name))
        node.children.push_back(draft(Tag::Name, {}, name));
    return node;
}

bool askAndAdd(QWidget *window, Project &project, const Address &parent, Tag tag, const Values &attributes,
               const Address &before)
{
    Node node = draft(tag, attributes);
    if (tag == Tag::Block)
        node.children = {draft(Tag::When), draft(Tag::Do)};
    if (isShapeTag(tag)) {
        // Most shapes are never referred to, so a question for each would only hold the author up.
        const QString id = freshId(specOf(tag).name, Edits(project).takenIds(parent, tag));
        node = draft(tag, Values{{u"id"_s, id}} + attributes);
    } else if (needsId(tag)) {
        const QString name = askForName(window, tag, meaningfulIds(project, parent, tag));
        if (name.isEmpty())
            return false;
        node = namedDraft(project, parent, tag, name, attributes);
    }
    return Edits(project).insert({parent, before}, {node});
}

} // namespace latchkey::editor
