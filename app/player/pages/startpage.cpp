#include "player/pages/startpage.h"

#include "player/icons.h"
#include "player/shell/openstory.h"
#include "player/shell/snapshot.h"
#include "player/titles.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QDir>
#include <QLabel>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QStringList bundledStories()
{
    const QDir folder(QCoreApplication::applicationDirPath() + u"/../share/latchkey/stories"_s);
    QStringList paths;
    for (const QFileInfo &entry :
         folder.entryInfoList({u"*.latchkey"_s}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        if (const Result<StoryFile> file = StoryFile::open(entry.filePath()))
            paths += file->origin;
    }
    return paths;
}

} // namespace

StartPage::StartPage(const Settings &settings, QWidget *parent)
    : Page(Form::Sheet, {}, parent)
    , m_language(settings.language())
{
    m_reader.setMaxThreadCount(1);
    addMasthead();
    const QStringList bundled = bundledStories();
    QStringList recent = settings.recentStories();
    recent.removeIf([&](const QString &path) { return bundled.contains(path) || !QFileInfo::exists(path); });
    if (!recent.isEmpty())
        addStories(Tr::tr("Played lately"), recent);

    auto *open = new Card(u"folder"_s, Tr::tr("Open a story…"));
    connect(open, &Card::clicked, this, &StartPage::openWanted);
    addStories(Tr::tr("Stories"), bundled)->add(open);
    addButton(u"settings"_s, Tr::tr("Settings"), [this] { emit settingsWanted(); });
}

StartPage::~StartPage()
{
    m_reader.clear();
}

void StartPage::addMasthead()
{
    setAccessibleName(u"Latchkey"_s);
    auto *logo = new QLabel;
    logo->setPixmap(appIcon().pixmap(QSize(72, 72), devicePixelRatio()));
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(accessibleName(), storyFont(*this, 2.3), QPalette::WindowText));
    words->addWidget(
        makeLabel(Tr::tr("Choose a story, or drop one on this window."), font(), QPalette::PlaceholderText));
    auto *head = new QHBoxLayout;
    head->setSpacing(16);
    head->addWidget(logo);
    head->addLayout(words, 1);
    column().addLayout(head);
}

CardGrid *StartPage::addStories(const QString &section, const QStringList &paths)
{
    addSection(section);
    auto *grid = new CardGrid;
    column().addLayout(grid);
    for (const QString &path : paths) {
        auto *card = new Card(u"location"_s, QFileInfo(path).dir().dirName());
        grid->add(card);
        connect(card, &Card::clicked, this, [this, path] { emit storyChosen(path); });
        fillIn(card, path);
    }
    return grid;
}

void StartPage::fillIn(Card *card, const QString &path)
{
    m_reader.start([card, path, language = m_language] {
        const StoryPtr story = readPlayable(path, language).value_or(nullptr);
        if (!story)
            return;
        const Config &config = story->story.config;
        const QImage cover = snapshot(Game(story).world(), StoryPictures(story->file.files), thumbnailSize,
                                      config.theme.titlePicture);
        QMetaObject::invokeMethod(card, [card, cover, title = shownTitle(*story), author = config.author] {
            card->setLabel(title);
            card->setDetail(QString::fromStdString(author));
            card->setPicture(cover);
        });
    });
}

} // namespace latchkey::player
