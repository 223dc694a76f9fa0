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

} // namespace

Node namedDraft(Project &project, const Address &parent, Tag tag, const QString &name,
                const Values &attributes)
{
    const QStringList taken = Edits(project).takenIds(parent, tag);
    const QString derived = freshId(name, taken);
    const bool hasShownName = tag == Tag::Location || tag == Tag::Label || specOf(tag).allows(Tag::Name);
    const bool isAnId = !hasShownName && derived == name.toLower() && !taken.contains(name);

    Values values{{u"id"_s, isAnId ? name : derived}};
    if (tag == Tag::Location)
        values.emplaceBack(u"name"_s, name);
    Node node = draft(tag, values + attributes, tag == Tag::Label ? name : QString());
    if (specOf(tag).allows(Tag::Name))
        node.children.push_back(draft(Tag::Name, {}, name));
    return node;
}

bool askAndAdd(QWidget *window, Project &project, const Address &parent, Tag tag, const Values &attributes,
               const Address &after)
{
    Node node = draft(tag, attributes);
    if (tag == Tag::Block)
        node.children = {draft(Tag::When), draft(Tag::Do)};
    if (needsId(tag)) {
        const QString question = tag == Tag::Label ? Tr::tr("&Text:") : Tr::tr("&Name:");
        const QString name =
            QInputDialog::getText(window, Tr::tr("New %1").arg(specOf(tag).name), question).simplified();
        if (name.isEmpty())
            return false;
        node = namedDraft(project, parent, tag, name, attributes);
    }
    return Edits(project).add(parent, node, after);
}

} // namespace latchkey::editor
