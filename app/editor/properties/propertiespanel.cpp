#include "editor/properties/propertiespanel.h"

#include "editor/assets/posepreview.h"
#include "editor/properties/propertyform.h"
#include "editor/window/controls.h"

namespace latchkey::editor {

namespace {

/// The poses of the thing or the prototype that \a address lies in.
std::vector<Pose> posesAt(const LoadedStory &story, const Address &address)
{
    const Address owner = enclosing(address, {Tag::Character, Tag::WorldItem, Tag::Object, Tag::Mob});
    const Node *node =
        owner.isEmpty() || !scriptOf(address).isEmpty() ? nullptr : nodeAt(story.document, owner);
    if (!node || !node->child(Tag::Poses))
        return {};
    const Place place = story.document.sources.place(node->span);
    for (const Thing &thing : story.story.things) {
        if (thing.place == place)
            return thing.poses;
    }
    for (const Prototype &prototype : story.story.prototypes) {
        if (prototype.model.place == place)
            return prototype.model.poses;
    }
    return {};
}

} // namespace

PropertiesPanel::PropertiesPanel(Project &project, const ElementActions &actions, MediaPreviews &previews,
                                 QWidget *parent)
    : QWidget(parent)
    , m_form(new PropertyForm(project, previews))
{
    QToolBar *characterBar =
        makeToolBar(tr("Character"), {actions.makeHero, actions.addPoses}, Qt::ToolButtonTextBesideIcon);
    auto *poses = new PosePreview(project);
    poses->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    stackVertically(this, {characterBar, poses, m_form});

    const auto follow = [characterBar, poses, &project] {
        const Address pose = enclosing(project.selection(), {Tag::Pose});
        characterBar->setVisible(!enclosing(project.selection(), {Tag::Character}).isEmpty());
        poses->setPoses(posesAt(*project.story(), project.selection()),
                        pose.isEmpty() ? QString() : pose.last().id);
    };
    connect(&project, &Project::selectionChanged, this, follow);
    connect(&project, &Project::storyChanged, this, follow);
    connect(&actions, &ElementActions::added, this, &PropertiesPanel::focusFirstValue, Qt::QueuedConnection);
    follow();
}

void PropertiesPanel::focusFirstValue()
{
    m_form->focusFirstValue();
}

void PropertiesPanel::focusInEvent(QFocusEvent * /*event*/)
{
    focusFirstValue();
}

} // namespace latchkey::editor
