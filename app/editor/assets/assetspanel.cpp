#include "editor/assets/assetspanel.h"

#include "editor/assets/mediapreviews.h"
#include "editor/assets/posepreview.h"
#include "editor/checks/reportlist.h"
#include "editor/project/captions.h"
#include "editor/window/controls.h"
#include "player/icons.h"

#include <QComboBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

enum class Filter : std::uint8_t { All, Pictures, Sounds, Unused, Missing };

bool passes(const Asset &asset, Filter filter)
{
    switch (filter) {
    case Filter::Pictures:
        return asset.kind == ValueKind::Picture || asset.kind == ValueKind::SpriteSheet;
    case Filter::Sounds:
        return asset.kind == ValueKind::Sound;
    case Filter::Unused:
        return asset.state == Asset::State::Unused;
    case Filter::Missing:
        return asset.state == Asset::State::Missing;
    default:
        return true;
    }
}

/// Asks for its thumbnail only when it comes into sight.
class AssetItem final : public QListWidgetItem
{
public:
    AssetItem(const Asset &asset, MediaPreviews &previews)
        : asset(asset)
        , m_previews(previews)
    {}

    [[nodiscard]] QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (asset.state == Asset::State::Missing)
            return lineIcon(u"error"_s, errorColour);
        const QIcon thumbnail = asset.kind == ValueKind::Picture ? m_previews.thumbnail(asset.path) : QIcon();
        const QString symbol = asset.kind == ValueKind::Sound  ? u"sound"_s
                               : asset.kind == ValueKind::Font ? u"log"_s
                                                               : u"picture"_s;
        return thumbnail.isNull() ? lineIcon(symbol, Qt::gray) : thumbnail;
    }

    const Asset asset;

private:
    MediaPreviews &m_previews;
};

} // namespace

AssetsPanel::AssetsPanel(Project &project, MediaPreviews &previews, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_previews(previews)
    , m_filter(new QComboBox)
    , m_search(new QLineEdit)
    , m_list(new QListWidget)
    , m_title(makeLabel())
    , m_preview(new PosePreview(project))
    , m_uses(new ReportList(tr("Uses of the file")))
    , m_move(makeAction(this, tr("Move or Rename…"), u"folder"_s))
    , m_play(makeAction(this, tr("Listen"), u"play"_s))
{
    m_filter->setAccessibleName(tr("Which files"));
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->addItems({tr("All files"), tr("Pictures"), tr("Sounds"), tr("Unused"), tr("Missing")});
    m_search->setAccessibleName(tr("Part of a file's name"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Assets"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize(QSize(1, 1) * MediaPreviews::thumbnailSide * 0.75);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({m_move, m_play});
    m_list->installEventFilter(this);
    m_play->setCheckable(true);

    QToolBar *bar = makeToolBar(tr("Assets"), {m_move, m_play}, Qt::ToolButtonTextBesideIcon);
    bar->insertWidget(m_move, m_filter);
    bar->insertWidget(m_move, m_search);
    auto *details = new QWidget;
    stackVertically(details, {m_title, m_preview, m_uses});
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(details);
    splitter->setSizes({2000, 1000});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    stackVertically(this, {bar, splitter});
    setFocusProxy(m_list);

    connect(&project, &Project::storyChanged, this, &AssetsPanel::scanFiles);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &AssetsPanel::list);
    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::list);
    connect(m_list, &QListWidget::currentItemChanged, this, &AssetsPanel::showCurrent);
    connect(m_list, &QListWidget::itemActivated, this,
            [this] { m_play->isEnabled() ? m_play->trigger() : m_uses->setFocus(); });
    connect(m_move, &QAction::triggered, this, &AssetsPanel::askAndMove);
    connect(m_play, &QAction::triggered, this, [this] { m_previews.toggleSound(m_currentPath); });
    connect(&previews, &MediaPreviews::playingChanged, this, &AssetsPanel::showPlaying);
    connect(&previews, &MediaPreviews::thumbnailDrawn, m_list->viewport(), qOverload<>(&QWidget::update));
    showCurrent();
}

void AssetsPanel::showEvent(QShowEvent * /*event*/)
{
    scanFiles();
}

// F2 would otherwise rename the element that is selected elsewhere.
bool AssetsPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_F2)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_move->trigger();
    return true;
}

void AssetsPanel::scanFiles()
{
    if (!isVisible())
        return;
    m_job.start([this, story = m_project.story()](const auto &) {
        return [this, story, assets = assetsOf(*story)] {
            m_story = story;
            m_assets = assets;
            std::erase_if(m_assets, [this](const Asset &asset) {
                return asset.state != Asset::State::Used && m_project.document().isLeftBehind(asset.path);
            });
            list();
        };
    });
}

void AssetsPanel::list()
{
    const auto count = [this](Asset::State state) {
        return std::ranges::count(m_assets, state, &Asset::state);
    };
    m_filter->setItemText(static_cast<int>(Filter::Unused),
                          tr("Unused (%1)").arg(count(Asset::State::Unused)));
    m_filter->setItemText(static_cast<int>(Filter::Missing),
                          tr("Missing (%1)").arg(count(Asset::State::Missing)));

    const QString wanted = m_currentPath;
    const QSize cell(m_list->iconSize().width() * 5 / 3,
                     m_list->iconSize().height() + 2 * fontMetrics().lineSpacing() + 12);
    m_list->clear();
    for (const Asset &asset : m_assets) {
        if (!passes(asset, static_cast<Filter>(m_filter->currentIndex()))
            || !asset.path.contains(m_search->text(), Qt::CaseInsensitive))
            continue;
        const QString remark = asset.state == Asset::State::Missing ? tr("missing") : tr("unused");
        auto *item = new AssetItem(asset, m_previews);
        item->setText(QFileInfo(asset.path).fileName()
                      + (asset.state == Asset::State::Used ? QString() : u"\n(%1)"_s.arg(remark)));
        item->setToolTip(plainToolTip(asset.path));
        item->setSizeHint(cell);
        m_list->addItem(item);
        if (asset.path == wanted)
            m_list->setCurrentItem(item);
    }
}

const Asset *AssetsPanel::current() const
{
    const auto *item = static_cast<AssetItem *>(m_list->currentItem());
    return item ? &item->asset : nullptr;
}

void AssetsPanel::showCurrent()
{
    const Asset *asset = current();
    const bool exists = asset && asset->state != Asset::State::Missing;
    m_currentPath = asset ? asset->path : QString();
    m_title->setText(asset ? asset->path : tr("Select a file to see what uses it."));
    m_preview->setPoses(asset ? posesOf(*m_story, *asset) : std::vector<Pose>());
    m_move->setEnabled(exists);
    m_play->setEnabled(exists && asset->kind == ValueKind::Sound);
    showPlaying();
    m_uses->clear();
    if (!asset)
        return;
    QString previous;
    for (const Span use : asset->uses) {
        const QString place = breadcrumbsOf(m_story->document, use);
        if (std::exchange(previous, place) == place)
            continue;
        QTreeWidgetItem *line =
            m_uses->add({}, place, [this, use, story = m_story] { m_project.goTo(*story, use); });
        line->setIcon(0, iconOf(tagAt(addressAt(m_story->document, use.file, use.begin))));
    }
    if (asset->uses.empty())
        m_uses->add({}, asset->state == Asset::State::Used
                            ? tr("Another file, a spoken line or a computed name leads to it.")
                            : tr("Nothing uses it."));
}

void AssetsPanel::showPlaying()
{
    m_play->setChecked(m_play->isEnabled() && m_previews.playing() == m_currentPath);
}

void AssetsPanel::askAndMove()
{
    const QString path = m_currentPath;
    const QString name = QInputDialog::getText(this, tr("Move or Rename"),
                                               tr("New &name or folder, here and wherever it is used:"),
                                               QLineEdit::Normal, path);
    if (const std::optional<QString> moved = name.isEmpty() ? std::nullopt : moveAsset(m_project, path, name))
        m_currentPath = *moved;
}

} // namespace latchkey::editor
