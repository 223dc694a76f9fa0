#include "editor/outline/elementchooser.h"

#include "editor/project/captions.h"
#include "editor/project/edits.h"
#include "editor/tr.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Offer = ElementChooser::Offer;

constexpr int tagRole = Qt::UserRole;
constexpr int verbRole = Qt::UserRole + 1;

/// The name by which topics() lists \a offer, such as "say" or "on:keyPress".
QString listedName(const Offer &offer)
{
    const QString name = specOf(offer.tag).name;
    return offer.verb.isEmpty() ? name : name + u':' + offer.verb;
}

/// The headings, each with the names of its elements. A common element is listed under its own topic too.
QList<std::pair<QString, QString>> topics()
{
    return {
        {Tr::tr("Common"),
         u"say print choices choice answer goto addInventoryItem removeInventoryItem requireInventoryItem "
         "requireInventoryItemUseWith set require toggleWorldItemVisible playSound endGame"_s},
        {Tr::tr("Dialogue and messages"), u"say print choices choice ask answer setText endGame"_s},
        {Tr::tr("Inventory"),
         u"addInventoryItem removeInventoryItem replaceInventoryItem give requireInventoryItem "
         "requireInventoryItemUseWith"_s},
        {Tr::tr("Things and scenery"),
         u"toggleWorldItemVisible toggleWorldItemOpen toggleWorldItemActive toggleHitBoxVisible "
         u"toggleHitBoxActive "
         "removeWorldItem removeHitBox setPicture setPose setBackground move restack setLayer scroll "
         "requireWorldItemOpen "
         "requireWorldItemClose requireWorldItemActive requireWorldItemInactive requireHitBoxActive requireHitBoxInactive"_s},
        {Tr::tr("Dragging and attaching"), u"on:dragTo requireDragged snap attach"_s},
        {Tr::tr("Going and walking"), u"goto walk turn put follow setHero camera gotoLater"_s},
        {Tr::tr("Variables and logic"),
         u"set require block call variable group include setGroupActive requireGroupActive "
         "clue reset callFunction argument return"_s},
        {Tr::tr("Arrays and dictionaries"),
         u"setCell insertCells removeCells clearCells resizeCells sortCells reverseCells"_s},
        {Tr::tr("Saved games"), u"saveGame loadGame"_s},
        {Tr::tr("Triggers and loops"),
         u"on on:click on:useWith on:enter on:keyPress on:keyRelease once else every repeat for while stopLoop"_s},
        {Tr::tr("Sound"), u"playSound setMusic setAmbience startSound stopSound setVolume"_s},
        {Tr::tr("Cut-scenes and time"), u"cutscene pause wait fade show frame"_s},
        {Tr::tr("Instances"),
         u"create destroy animate pick pickAll pickOne forEach covers overlaps collides"_s},
    };
}

QString titleOf(const Offer &offer)
{
    if (isOption(offer.tag))
        return offer.tag == Tag::Choice ? Tr::tr("Another choice") : Tr::tr("Another answer");
    const QString sentence = offer.parent == Tag::Story
                                 ? QString()
                                 : sentenceOf(draft(offer.tag, {{u"verb"_s, offer.verb}}), offer.parent).text;
    return sentence.isEmpty() ? specOf(offer.tag).name : sentence;
}

/// The lower, the better \a offer fits \a typed. Nothing if it does not.
std::optional<int> distance(const Offer &offer, const QString &typed)
{
    const QString name = listedName(offer);
    const QString title = titleOf(offer);
    const auto holdsAll = [words = typed.split(u' ', Qt::SkipEmptyParts)](const QString &text) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const std::array fits{name.compare(typed, Qt::CaseInsensitive) == 0,
                          title.startsWith(typed, Qt::CaseInsensitive), holdsAll(name), holdsAll(title),
                          holdsAll(name + u' ' + title + u' ' + specOf(offer.tag).summary())};
    const auto *best = std::ranges::find(fits, true);
    return best == fits.end() ? std::nullopt : std::optional(static_cast<int>(best - fits.begin()));
}

void addRow(QTreeWidget *list, const Offer &offer)
{
    const ElementSpec &spec = specOf(offer.tag);
    auto *item = new QTreeWidgetItem(list, {titleOf(offer), spec.summary()});
    item->setIcon(0, iconOf(offer.tag));
    item->setToolTip(0, spec.name);
    item->setData(0, tagRole, static_cast<int>(offer.tag));
    item->setData(0, verbRole, offer.verb);
}

void addHeading(QTreeWidget *list, const QString &text)
{
    auto *item = new QTreeWidgetItem(list, {text});
    QFont font = list->font();
    font.setBold(true);
    item->setFont(0, font);
    item->setFlags(Qt::NoItemFlags);
    item->setForeground(0, list->palette().brush(QPalette::Active, QPalette::Text));
    item->setBackground(0, list->palette().window());
    item->setFirstColumnSpanned(true);
}

/// The first row from \a row on, in steps of \a step, that can be chosen. Null if there is none.
QTreeWidgetItem *choosableFrom(const QTreeWidget *list, int row, int step)
{
    while (list->topLevelItem(row) && list->topLevelItem(row)->isDisabled())
        row += step;
    return list->topLevelItem(row);
}

} // namespace

ElementChooser::ElementChooser(const QString &title, std::vector<Offer> offers, QWidget *parent)
    : QDialog(parent)
    , m_offers(std::move(offers))
    , m_filter(new QLineEdit)
    , m_list(new QTreeWidget)
{
    if (std::ranges::count(m_offers, Tag::On, &Offer::tag) > 0) {
        for (const QString &verb : u"click useWith enter dragTo keyPress keyRelease"_s.split(u' '))
            m_offers.push_back({Tag::On, Tag::When, verb});
    }
    setWindowTitle(title);
    resize(QSize(860, 540).boundedTo(parent->window()->size()));
    m_filter->setPlaceholderText(tr("Type to search"));
    m_filter->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(title);
    m_list->setHeaderLabels({tr("Element"), tr("What it does")});
    m_list->setRootIsDecorated(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    connect(m_filter, &QLineEdit::textChanged, this, &ElementChooser::narrow);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    narrow({});
    m_list->resizeColumnToContents(0);
}

Offer ElementChooser::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    if (!item)
        return {Tag::Unknown, Tag::Unknown};
    return {static_cast<Tag>(item->data(0, tagRole).toInt()), Tag::Unknown,
            item->data(0, verbRole).toString()};
}

void ElementChooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        const int step = event->key() == Qt::Key_Down ? 1 : -1;
        if (QTreeWidgetItem *next = choosableFrom(m_list, m_list->currentIndex().row() + step, step))
            m_list->setCurrentItem(next);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void ElementChooser::narrow(const QString &typed)
{
    m_list->clear();
    std::multimap<int, Offer> fitting;
    for (const Offer &offer : m_offers) {
        if (const std::optional<int> rank = typed.isEmpty() ? std::nullopt : distance(offer, typed))
            fitting.emplace(*rank, offer);
    }
    for (const auto &[rank, offer] : fitting)
        addRow(m_list, offer);
    if (typed.isEmpty())
        listByTopic();
    m_list->setCurrentItem(choosableFrom(m_list, 0, 1));
}

void ElementChooser::listByTopic()
{
    const auto isStatement = [](const Offer &offer) {
        return specOf(offer.tag).is(ElementSpec::Action) || offer.tag == Tag::Block;
    };
    if (std::ranges::none_of(m_offers, isStatement)) {
        for (const Offer &offer : m_offers)
            addRow(m_list, offer);
        return;
    }
    // Among conditions, the actions that would go beside them are of less interest.
    const bool wantsCondition = m_offers.front().parent == Tag::When;
    auto all = topics();
    if (wantsCondition)
        all.first().second =
            u"on on:click on:dragTo on:keyPress require requireInventoryItem once else every"_s;
    std::vector<Offer> unlisted = m_offers;
    for (const auto &[heading, names] : std::as_const(all)) {
        bool isFirst = true;
        for (const QString &name : names.split(u' ')) {
            const auto hasName = [&](const Offer &offer) { return listedName(offer) == name; };
            const auto offer = std::ranges::find_if(m_offers, hasName);
            if (offer == m_offers.end())
                continue;
            if (std::exchange(isFirst, false))
                addHeading(m_list, heading);
            addRow(m_list, *offer);
            std::erase_if(unlisted, hasName);
        }
    }
    if (!unlisted.empty())
        addHeading(m_list, tr("Other"));
    for (const Offer &offer : unlisted)
        addRow(m_list, offer);
}

} // namespace latchkey::editor
