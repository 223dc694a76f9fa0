#include "editor/outline/elementactions.h"

#include "editor/outline/characters.h"
#include "editor/outline/elementchooser.h"
#include "editor/outline/newelement.h"
#include "editor/project/assets.h"
#include "editor/window/controls.h"

#include <QInputDialog>

namespace latchkey::editor {

using namespace Qt::StringLiterals;
using Kind = ElementTree::Kind;

namespace {

/// A thing that is added without the pointer must still be somewhere to be seen.
Values startingPlace(const Project &project, Tag tag)
{
    const Values position{{u"x"_s, u"100"_s}, {u"y"_s, u"100"_s}};
    if (tag == Tag::Hitbox)
        return position + Values{{u"width"_s, u"120"_s}, {u"height"_s, u"120"_s}};
    if (isShapeTag(tag))
        return {{u"points"_s, u"100,100 220,100 220,220 100,220"_s}};
    if (tag == Tag::Character && project.story()->story.config.hero)
        return Values{
            {u"location"_s, locationIdOf(project.location())}, {u"x"_s, u"100"_s}, {u"y"_s, u"220"_s}};
    return isThing(tag) || tag == Tag::Entrance ? position : Values();
}

Address ownerOfPoses(const Address &selection)
{
    return enclosing(selection, {Tag::Character, Tag::WorldItem});
}

} // namespace

ElementActions::ElementActions(Project &project, QWidget *window)
    : QObject(window)
    , addLocation(makeAction(this, tr("Add &Location…"), u"location"_s, Qt::CTRL | Qt::Key_L))
    , addElement(makeAction(this, tr("&Add Element…"), u"add"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_I))
    , addAction(makeAction(this, tr("Add A&ction…"), u"add"_s, Qt::CTRL | Qt::Key_I))
    , rename(makeAction(this, tr("Re&name…"), {}, Qt::Key_F2))
    , remove(makeAction(this, tr("&Delete"), u"delete"_s, QKeySequence::Delete))
    , moveUp(makeAction(this, tr("Move U&p"), {}, Qt::ALT | Qt::Key_Up))
    , moveDown(makeAction(this, tr("Move Do&wn"), {}, Qt::ALT | Qt::Key_Down))
    , makeHero(makeAction(this, tr("Make the &Hero"), u"character"_s))
    , addPoses(makeAction(this, tr("Add P&oses…"), u"walk"_s))
    , m_project(project)
    , m_window(window)
{
    moveUp->setIconText(tr("Up"));
    moveDown->setIconText(tr("Down"));
    for (QAction *action : {remove, moveUp, moveDown})
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(addLocation, &QAction::triggered, this,
            [this] { askAndAdd(m_window, m_project, {}, Tag::Location); });
    connect(addElement, &QAction::triggered, this,
            [this] { chooseAndAdd(Kind::Outline, tr("Add an Element")); });
    connect(addAction, &QAction::triggered, this,
            [this] { chooseAndAdd(Kind::Script, tr("Add an Action")); });
    connect(rename, &QAction::triggered, this, &ElementActions::askAndRename);
    connect(remove, &QAction::triggered, this, [this] { Edits(m_project).remove(m_project.selection()); });
    connect(moveUp, &QAction::triggered, this, [this] { Edits(m_project).move(m_project.selection(), -1); });
    connect(moveDown, &QAction::triggered, this, [this] { Edits(m_project).move(m_project.selection(), 1); });
    connect(makeHero, &QAction::triggered, this,
            [this] { setHero(m_project, enclosing(m_project.selection(), {Tag::Character})); });
    connect(addPoses, &QAction::triggered, this, &ElementActions::askAndAddPoses);
    connect(&project, &Project::selectionChanged, this, &ElementActions::enable);
    connect(&project, &Project::storyChanged, this, &ElementActions::enable);
    enable();
}

void ElementActions::enable()
{
    const Address &selection = m_project.selection();
    const bool exists = !selection.isEmpty() && m_project.node(selection);
    addAction->setEnabled(!scriptOf(selection).isEmpty());
    rename->setEnabled(exists && !selection.last().id.isEmpty());
    for (QAction *action : {remove, moveUp, moveDown})
        action->setEnabled(exists && !specOf(tagAt(selection)).is(ElementSpec::Container));

    const Address character = enclosing(selection, {Tag::Character});
    const LoadedStory &story = *m_project.story();
    makeHero->setVisible(exists && !character.isEmpty());
    makeHero->setEnabled(makeHero->isVisible()
                         && story.names.everywhere.items.value(character.last().id).id
                                != story.story.config.hero);
    addPoses->setVisible(exists && !ownerOfPoses(selection).isEmpty());
}

// Each element goes into the selected one if it may, and otherwise into the nearest one around it.
std::vector<ElementActions::Opening> ElementActions::openings(Kind kind) const
{
    std::vector<Opening> found;
    const Address &selection = m_project.selection();
    const qsizetype outermost = kind == Kind::Script ? scriptOf(selection).size() : 0;
    for (qsizetype depth = selection.size(); depth >= outermost; --depth) {
        const Address parent = selection.first(depth);
        const Node *node = m_project.node(parent);
        if (!node || specOf(node->tag).is(ElementSpec::Container)
            || (kind == Kind::Outline && !scriptOf(parent).isEmpty()))
            continue;
        const bool isAfter = kind == Kind::Script && depth < selection.size();
        for (const Tag tag : memberTags(node->tag)) {
            const bool isThere = specOf(tag).is(ElementSpec::Single) && node->child(tag);
            if (!isThere && ElementTree::shows(kind, node->tag, tag)
                && std::ranges::find(found, tag, &Opening::tag) == found.end())
                found.push_back({tag, parent, isAfter ? selection.first(depth + 1) : Address()});
        }
    }
    return found;
}

void ElementActions::chooseAndAdd(Kind kind, const QString &title)
{
    const std::vector<Opening> offered = openings(kind);
    std::vector<Tag> tags;
    std::ranges::transform(offered, std::back_inserter(tags), &Opening::tag);
    ElementChooser chooser(title, tags, m_window);
    if (chooser.exec() != QDialog::Accepted)
        return;
    const auto chosen = std::ranges::find(offered, chooser.chosen(), &Opening::tag);
    if (chosen != offered.end()
        && askAndAdd(m_window, m_project, chosen->parent, chosen->tag, startingPlace(m_project, chosen->tag),
                     chosen->after))
        emit added();
}

void ElementActions::askAndRename()
{
    const Address address = m_project.selection();
    const QString id =
        QInputDialog::getText(m_window, tr("Rename"), tr("New &id, here and wherever it is used:"),
                              QLineEdit::Normal, address.last().id);
    if (!id.isEmpty())
        Edits(m_project).rename(address, id);
}

void ElementActions::askAndAddPoses()
{
    const Address owner = ownerOfPoses(m_project.selection());
    const QStringList paths =
        browseForPictures(m_window, m_project.document().folder(),
                          tr("Choose Aseprite's JSON, or Pictures with Names such as walk-left-1"));
    if (!paths.isEmpty())
        addPosesFrom(m_project, owner, paths);
}

} // namespace latchkey::editor
