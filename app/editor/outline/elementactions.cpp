#include "editor/outline/elementactions.h"

#include "editor/outline/elementchooser.h"
#include "editor/outline/elementtree.h"
#include "editor/outline/hero.h"
#include "editor/outline/newelement.h"
#include "editor/outline/poses.h"
#include "editor/project/importing.h"
#include "editor/script/screenplay.h"
#include "editor/window/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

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

/// If a text field has the focus, calls its \a slot and returns true. The Edit menu then acts on the text.
bool passToText(const char *slot)
{
    QWidget *focus = QApplication::focusWidget();
    if (const auto *box = qobject_cast<QComboBox *>(focus))
        focus = box->lineEdit();
    return (qobject_cast<QLineEdit *>(focus) || qobject_cast<QPlainTextEdit *>(focus))
           && QMetaObject::invokeMethod(focus, slot);
}

} // namespace

ElementActions::ElementActions(Project &project, QWidget *window)
    : QObject(window)
    , addLocation(makeAction(this, tr("Add &Location…"), u"location"_s, Qt::CTRL | Qt::Key_L))
    , addElement(makeAction(this, tr("&Add Element…"), u"add"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_I))
    , addAction(makeAction(this, tr("Add A&ction…"), u"add"_s, Qt::CTRL | Qt::Key_I))
    , addBlock(makeAction(this, tr("Add &Block"), u"event"_s, Qt::CTRL | Qt::Key_B))
    , rename(makeAction(this, tr("Re&name…"), {}, Qt::Key_F2))
    , findUses(makeAction(this, tr("Find &Uses"), {}, Qt::SHIFT | Qt::Key_F12))
    , cut(makeAction(this, tr("Cu&t"), {}, QKeySequence::Cut))
    , copy(makeAction(this, tr("&Copy"), {}, QKeySequence::Copy))
    , paste(makeAction(this, tr("&Paste"), {}, QKeySequence::Paste))
    , duplicate(makeAction(this, tr("Dupl&icate"), {}, Qt::CTRL | Qt::Key_D))
    , selectAll(makeAction(this, tr("&Select All"), {}, QKeySequence::SelectAll))
    , remove(makeAction(this, tr("&Delete"), u"delete"_s, Qt::Key_Delete))
    , moveUp(makeAction(this, tr("Move U&p"), u"up"_s, Qt::ALT | Qt::Key_Up))
    , moveDown(makeAction(this, tr("Move Do&wn"), u"down"_s, Qt::ALT | Qt::Key_Down))
    , moveIn(makeAction(this, tr("Move &In"), u"right"_s, Qt::ALT | Qt::Key_Right))
    , moveOut(makeAction(this, tr("Move &Out"), u"left"_s, Qt::ALT | Qt::Key_Left))
    , makeHero(makeAction(this, tr("Make the &Hero"), u"character"_s))
    , addPoses(makeAction(this, tr("Add P&oses…"), u"walk"_s))
    , m_project(project)
    , m_window(window)
{
    moveUp->setIconText(tr("Up"));
    moveDown->setIconText(tr("Down"));
    moveIn->setIconText(tr("In"));
    moveOut->setIconText(tr("Out"));
    for (QAction *action : {moveUp, moveDown, moveIn, moveOut, remove})
        action->setPriority(QAction::LowPriority);
    for (QAction *action :
         {cut, copy, paste, duplicate, selectAll, remove, moveUp, moveDown, moveIn, moveOut})
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    const auto separator = [this] {
        auto *action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    m_common = {separator(), cut,         copy,   paste,    duplicate, remove,
                selectAll,   separator(), rename, findUses, moveUp,    moveDown};

    on(addLocation, [this] { askAndAdd(m_window, m_project, {}, Tag::Location); });
    on(addElement, [this] { chooseAndAdd(Scope::Outline, tr("Add an Element")); });
    on(addAction, [this] { chooseAndAdd(Scope::Script, tr("Add an Action")); });
    on(addBlock, [this] { addBlockBehindSelection(); });
    on(rename, [this] { askAndRename(); });
    on(duplicate, [this] { editor::duplicate(m_project); });
    on(remove, [this] { removeSelection(m_project); });
    for (const auto &[action, shift] :
         {std::pair{moveUp, Shift::Up}, {moveDown, Shift::Down}, {moveIn, Shift::In}, {moveOut, Shift::Out}})
        on(action, [this, shift = shift] { shiftSelection(m_project, shift); });
    on(makeHero, [this] { setHero(m_project, enclosing(m_project.selection(), {Tag::Character})); });
    on(addPoses, [this] { askAndAddPoses(); });
    connectClipboard();
    connect(&project, &Project::selectionChanged, this, &ElementActions::enable);
    connect(&project, &Project::storyChanged, this, &ElementActions::enable);
    enable();
}

void ElementActions::on(QAction *action, const std::function<void()> &work)
{
    connect(action, &QAction::triggered, this, [this, work] {
        emit m_project.commitRequested();
        work();
    });
}

void ElementActions::connectClipboard()
{
    connect(copy, &QAction::triggered, this, [this] {
        if (!passToText("copy"))
            copySelection();
    });
    connect(cut, &QAction::triggered, this, [this] {
        if (!passToText("cut") && copySelection())
            removeSelection(m_project);
    });
    connect(paste, &QAction::triggered, this, [this] {
        if (passToText("paste"))
            return;
        if (const std::optional<Clip> clip = clipIn(QGuiApplication::clipboard()->mimeData()))
            editor::paste(m_project, *clip);
        else
            emit m_project.noticePosted(tr("The clipboard holds no elements of a story."));
    });
    connect(selectAll, &QAction::triggered, this, [] {
        QWidget *view = passToText("selectAll") ? nullptr : QApplication::focusWidget();
        while (view && view->metaObject()->indexOfSlot("selectAll()") < 0)
            view = view->parentWidget();
        if (view)
            QMetaObject::invokeMethod(view, "selectAll");
    });
}

bool ElementActions::copySelection()
{
    m_project.loadNow();
    QMimeData *data = mimeDataOfSelection(m_project);
    if (data)
        QGuiApplication::clipboard()->setMimeData(data);
    return data != nullptr;
}

void ElementActions::enable()
{
    const Address &selection = m_project.selection();
    const bool exists = !selection.isEmpty() && m_project.node(selection);
    const bool hasElements = std::ranges::any_of(m_project.selected(), [](const Address &address) {
        return !specOf(tagAt(address)).is(ElementSpec::Container);
    });
    for (QAction *action : {addAction, addBlock})
        action->setEnabled(!scriptOf(selection).isEmpty());
    for (QAction *action : {rename, findUses})
        action->setEnabled(exists && !selection.last().id.isEmpty());
    for (QAction *action : {duplicate, remove, moveUp, moveDown})
        action->setEnabled(hasElements);
    for (QAction *action : {moveIn, moveOut})
        action->setEnabled(hasElements && !scriptOf(parentOf(selection)).isEmpty());

    const Address character = enclosing(selection, {Tag::Character});
    const LoadedStory &story = *m_project.story();
    makeHero->setVisible(exists && !character.isEmpty());
    makeHero->setEnabled(makeHero->isVisible()
                         && story.names.everywhere.items.value(character.last().id).id
                                != story.story.config.hero);
    addPoses->setVisible(exists && !ownerOfPoses(selection).isEmpty());
}

// Each element goes into the selected one if it may, and otherwise into the nearest one around it.
std::vector<ElementActions::InsertionPoint> ElementActions::insertionPoints(Scope scope) const
{
    std::vector<InsertionPoint> found;
    const Address &selection = m_project.selection();
    const bool isScript = scope == Scope::Script;
    for (qsizetype depth = selection.size(); depth >= (isScript ? scriptOf(selection).size() : 0); --depth) {
        const Address parent = selection.first(depth);
        const Tag owner = tagAt(parent);
        if (specOf(owner).is(ElementSpec::Container) || (!isScript && !scriptOf(parent).isEmpty()))
            continue;
        const Node *node = m_project.node(parent);
        const Position position = isScript && depth < selection.size()
                                      ? positionAfter(m_project.story()->document, selection.first(depth + 1))
                                      : Position{parent};
        const auto offer = [&](Tag tag) {
            const bool isThere = specOf(tag).is(ElementSpec::Single) && node && node->child(tag);
            const bool isShown = isScript ? !isTextChild(tag) && tag != Tag::When && tag != Tag::Do
                                          : ElementTree::shows(owner, tag);
            if (!isThere && isShown && std::ranges::find(found, tag, &InsertionPoint::tag) == found.end())
                found.push_back({tag, *placeFor(tag, position)});
        };
        std::ranges::for_each(memberTags(owner), offer);
        if (owner == Tag::Block) {
            std::ranges::for_each(memberTags(Tag::When), offer);
            std::ranges::for_each(memberTags(Tag::Do), offer);
        }
    }
    return found;
}

void ElementActions::chooseAndAdd(Scope scope, const QString &title)
{
    const std::vector<InsertionPoint> offered = insertionPoints(scope);
    std::vector<ElementChooser::Offer> offers;
    offers.reserve(offered.size());
    for (const auto &[tag, position] : offered)
        offers.push_back({tag, tagAt(position.parent)});
    ElementChooser chooser(title, offers, m_window);
    if (chooser.exec() != QDialog::Accepted)
        return;
    const ElementChooser::Offer offer = chooser.chosen();
    const auto chosen = std::ranges::find(offered, offer.tag, &InsertionPoint::tag);
    if (chosen == offered.end())
        return;
    const Values values =
        offer.verb.isEmpty() ? startingPlace(m_project, offer.tag) : Values{{u"verb"_s, offer.verb}};
    const Position position = beforeFallbackAnswer(m_project.story()->document, chosen->position);
    if (askAndAdd(m_window, m_project, position.parent, offer.tag, values, position.before)
        && offer.tag != Tag::Block)
        emit added();
}

// A new block goes behind the current one, since nested blocks are rare.
void ElementActions::addBlockBehindSelection()
{
    Address address = m_project.selection();
    const Address script = scriptOf(address);
    const bool isInside =
        m_project.selected().isEmpty() && canHold(tagAt(address), Tag::Block) && tagAt(address) != Tag::Do;
    Position position{isInside ? address : script};
    for (; !isInside && address.size() > script.size(); address.removeLast()) {
        const Tag parent = tagAt(parentOf(address));
        if (canHold(parent, Tag::Block) && parent != Tag::Do
            && (parent != Tag::Block || tagAt(address) == Tag::Block)) {
            position = positionAfter(m_project.story()->document, address);
            break;
        }
    }
    if (askAndAdd(m_window, m_project, position.parent, Tag::Block, {}, position.before))
        m_project.select({}, m_project.selection() + Address{AddressSegment{Tag::When}});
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
