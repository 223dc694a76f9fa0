#include "format/languages.h"
#include "format/messagetext.h"
#include "player/pages/card.h"
#include "player/rig.h"
#include "support/inn.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScopeGuard>
#include <QSlider>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

class TestPlayerWindow : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        installAppLanguage(u"en"_s);
    }

    void theNextWindowContinues()
    {
        QVERIFY(Rig(inn("<id>inn</id>")).playByMouse(u"click door"_s));
        QCOMPARE(Rig(inn("<id>another</id>")).window.currentScreen(), Screen::Game);

        Rig rig(inn("<id>inn</id><title>Renamed</title>"));
        QCOMPARE(rig.window.currentScreen(), Screen::Title);
        rig.press(u"Continue"_s);
        QCOMPARE(rig.location(), u"yard");
        QVERIFY(rig.log().startsWith(u"Yard"));
        QVERIFY(!rig.button(u"Undo"_s)->isEnabled());
    }

    void aNewGameKeepsTheEarlierOne()
    {
        QVERIFY(Rig(inn()).playByMouse(u"click door"_s));
        Rig rig(inn());
        rig.press(u"New game"_s);
        QVERIFY(rig.playByMouse(u"click hook"_s));
        rig.key(Qt::Key_L, Qt::ControlModifier);
        rig.press(u"Earlier game"_s);
        QCOMPARE(rig.location(), u"yard");
    }

    void slotsAreSavedLoadedAndDeleted()
    {
        Rig rig(inn());
        const QString name = u"../<b>Before</b> & after"_s;
        rig.key(Qt::Key_S, Qt::ControlModifier);
        rig.part<SavesPage>().findChild<QLineEdit *>()->setText(name);
        rig.key(Qt::Key_Return);
        const QList<SaveSlot> saved = SaveFolder(*inn()).list();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved.front().place, u"Hall");
        QVERIFY(saved.front().thumbnail.pixelColor(350, 300).blue() > 240);

        QVERIFY(rig.playByMouse(u"click door"_s));
        rig.key(Qt::Key_S, Qt::ControlModifier);
        rig.press(name);
        QVERIFY(rig.notice().startsWith(u"Replace"));
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_L, Qt::ControlModifier);
        rig.press(name);
        QCOMPARE(rig.location(), u"hall");

        rig.key(Qt::Key_L, Qt::ControlModifier);
        rig.press(u"Delete "_s + name);
        rig.press(u"Delete"_s);
        QVERIFY(!rig.button(name) && !QFileInfo::exists(saved.front().path));
    }

    void aSaveOutlivesAnUpdate()
    {
        {
            Rig rig(inn("<id>inn</id>"));
            for (const auto &line : {u"click thread"_s, u"click hook"_s, u"click door"_s})
                QVERIFY(rig.playByMouse(line));
        }
        const QByteArray update = innXml("<id>inn</id><startLocation>hall</startLocation>")
                                      .replace("<locations>", R"(<locations><location id="attic"/>)")
                                      .replace("thread<", "twine<")
                                      .replace(R"(id="thread")", R"(id="twine")")
                                      .replace(R"("thread">)", R"("twine">)");
        Rig rig(storyFrom(update, innPictures()));
        rig.press(u"Continue"_s);
        QCOMPARE(rig.location(), u"yard");
        QVERIFY(rig.button(u"Hook"_s) && !rig.button(u"Thread"_s));
        QVERIFY2(rig.notice().contains(u"thread"), qPrintable(rig.notice()));
    }

    void aDamagedSaveLeavesTheGame()
    {
        Rig rig(inn());
        rig.key(Qt::Key_F5);
        QVERIFY(QFile::resize(SaveFolder(*inn()).quickSavePath(), 50));
        QVERIFY(rig.playByMouse(u"click door"_s));
        rig.key(Qt::Key_F9);
        QVERIFY(rig.notice().startsWith(u"The game could not be loaded"));
        QCOMPARE(rig.location(), u"yard");
    }

    void aFailingAutosaveIsToldOnce()
    {
        m_home->folder().write(u"data"_s, "A file where a folder should be.");
        Rig rig(inn());
        QVERIFY(rig.playByMouse(u"click switch"_s));
        QTRY_VERIFY(rig.notice().startsWith(u"The game is not being saved"));
        rig.press(u"Dismiss"_s);
        QVERIFY(rig.playByMouse(u"click switch"_s));
        QTest::qWait(200);
        QCOMPARE(rig.notice(), QString());
    }

    void theEndingLeadsOn()
    {
        Rig rig(inn("<endingPicture>red.svg</endingPicture>"));
        for (const auto &line : {u"click hook"_s, u"click thread"_s, u"use hook with thread"_s,
                                 u"click door"_s, u"use line with pond"_s})
            QVERIFY(rig.playByMouse(line));
        rig.wait(3);
        QCOMPARE(rig.window.currentScreen(), Screen::Ending);
        QCOMPARE(rig.part<Page>().accessibleDescription(), u"Supper!");
        QCOMPARE(rig.window.grab().toImage().pixelColor(850, 300), Qt::red);
        rig.press(u"Play again"_s);
        QCOMPARE(rig.location(), u"hall");
        rig.press(u"Undo"_s);
        QVERIFY(rig.game().state().ended);
    }

    void theEndingDoesNotRepeatSpeech()
    {
        Rig rig(room(R"(<worlditems><worlditem id="box" picture="red.svg" eventClick="go"/></worlditems>
            <events><go><say speaker="box">Bye.</say><print>It goes.</print><endGame>Gone.</endGame></go></events>)"));
        QVERIFY(rig.playByMouse(u"click box"_s));
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.part<Page>().accessibleDescription(), u"It goes.\n\nGone.");
    }

    void hintsComeInThreeSteps()
    {
        Rig rig(inn());
        QStringList steps;
        for (int step = 0; step < 3; ++step) {
            rig.key(Qt::Key_F1);
            QTRY_VERIFY(rig.notice() != u"Thinking…");
            steps += rig.notice();
        }
        QCOMPARE(steps, translated(Adviser().advise(rig.game(), rig.play().art().pictures()).steps));
        QVERIFY(!rig.button(u"Tell me more"_s));
        QVERIFY(rig.playByMouse(u"click switch"_s));
        QCOMPARE(rig.notice(), QString());

        rig.play().reload(inn("<hints>0</hints>"));
        QVERIFY(!rig.button(u"Hint"_s));
    }

    void aLostGameOffersToUndo()
    {
        Rig rig(inn());
        for (const auto &line : {u"click hook"_s, u"click door"_s, u"use hook with well"_s, u"click gate"_s})
            QVERIFY(rig.playByMouse(line));
        rig.key(Qt::Key_F1);
        QTRY_VERIFY(rig.button(u"Go back"_s));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.location(), u"yard");
        QVERIFY(rig.button(u"Hook"_s));
    }

    void settingsTakeEffectAndLast()
    {
        const auto story = [] {
            QHash<QString, QByteArray> files = innPictures();
            files[u"translations/fr.ts"_s] =
                R"(<TS version="2.1" language="fr"><context><name>story</name><message>
                <source>Hook</source><translation>Crochet</translation></message></context></TS>)";
            return storyFrom(innXml(), files);
        };
        {
            Rig rig(story());
            QVERIFY(rig.playByMouse(u"click hook"_s));
            const int before = rig.button(u"Look"_s)->height();
            rig.key(Qt::Key_Escape);
            for (const auto &label : {u"Settings"_s, u"125%"_s, u"Français"_s})
                rig.press(label);
            rig.key(Qt::Key_Escape);
            rig.key(Qt::Key_Escape);
            QVERIFY(rig.button(u"Crochet"_s));
            QCOMPARE(rig.game().state().inventory.size(), 1U);
            QVERIFY(rig.button(u"Look"_s)->height() > before);
            rig.key(Qt::Key_F11);
        }
        const Rig rig(nullptr);
        QCOMPARE(rig.settings.language(), u"fr");
        QCOMPARE(rig.settings.textScale(), 1.25);
        QVERIFY(rig.window.isFullScreen());
    }

    void theVolumeFollowsMouseAndKeys()
    {
        Rig rig(nullptr);
        rig.press(u"Settings"_s);
        QVERIFY(rig.button(u"100%"_s)->hasFocus());
        rig.click(rig.at(&rig.part<QSlider>()));
        QCOMPARE(rig.settings.volumes().overall, 0.5);
        rig.key(Qt::Key_Left);
        QCOMPARE(rig.settings.volumes().overall, 0.45);
    }

    void eachKindOfSoundHasItsVolume()
    {
        const Home home;
        QSettings(u"latchkey"_s, u"player"_s).setValue("volume", 0.3);
        Rig rig(nullptr);
        rig.press(u"Settings"_s);
        const QList<QSlider *> sliders = rig.window.findChildren<QSlider *>();
        QCOMPARE(sliders.at(3)->accessibleName(), "Voices");
        sliders.at(3)->setValue(5);
        const Volumes volumes = Settings().volumes();
        QCOMPARE((QList{volumes.overall, volumes.music, volumes.effects, volumes.voice}),
                 (QList{0.3, 1.0, 1.0, 0.25}));
    }

    void linesFollowTheSettings()
    {
        const Home home;
        {
            Rig rig(nullptr);
            for (const auto &label : {u"Settings"_s, u"Very slow"_s})
                rig.press(label);
        }
        Rig rig(inn());
        rig.click(rig.at(u"host"_s));
        rig.wait(4);
        QCOMPARE(rig.speech(), "Host\nEvening.");
        rig.key(Qt::Key_F10);
        for (const auto &label : {u"Settings"_s, u"On a click"_s})
            rig.press(label);
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Escape);
        rig.wait(60);
        QCOMPARE(rig.speech(), "Host\nEvening.");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.speech(), "Host\nA room?");
    }

    void storiesAreDroppedAndRemembered()
    {
        Rig rig(nullptr);
        const auto drop = [&](const QString &path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(rig.window.windowHandle(), &enter);
            QCoreApplication::sendEvent(rig.window.windowHandle(), &event);
        };
        drop(m_home->folder().write(u"broken.xml"_s, "<story>"));
        QVERIFY2(rig.notice().contains(u"broken.xml:1:"), qPrintable(rig.notice()));
        drop(writeInn("<title>The Inn</title>"));
        QCOMPARE(rig.window.windowTitle(), u"The Inn");
        QVERIFY(rig.playByMouse(u"click door"_s));

        rig.key(Qt::Key_Escape);
        rig.press(u"Other stories"_s);
        QTRY_VERIFY(rig.button(u"The Inn"_s));
        rig.press(u"The Inn"_s);
        rig.press(u"Continue"_s);
        QCOMPARE(rig.location(), u"yard");
    }

    void aWatchedStoryReloads()
    {
        const QString path = writeInn();
        Rig rig(storyAt(path), {.watch = true});
        QVERIFY(rig.playByMouse(u"click hook"_s) && rig.playByMouse(u"click door"_s));
        const ScratchFolder &folder = m_home->folder();
        const QPointF onWall(600, 100);

        folder.write(u"inn/story.xml"_s, "<story><locations>");
        QTRY_VERIFY(rig.notice().contains(u"story.xml:1:"));
        QVERIFY(rig.button(u"Pond"_s));
        folder.write(u"inn/story.xml"_s,
                     innXml().replace("Pond", "Lake").replace("green.svg", "new/green.svg"));
        QTRY_VERIFY(rig.button(u"Lake"_s));
        QCOMPARE(rig.notice(), QString());
        QVERIFY(rig.button(u"Hook"_s) && rig.colourAt(onWall) != Qt::green);

        folder.write(u"inn/new/green.svg"_s, plainSvg(800, 600, "#ff0000"));
        QTRY_COMPARE(rig.colourAt(onWall), Qt::red);
        QVERIFY(QFile::remove(folder.path(u"inn/new/green.svg"_s)));
        QTRY_VERIFY(rig.colourAt(onWall) != Qt::red);
        folder.write(u"inn/new/green.svg"_s, plainSvg(800, 600, "#ffffff"));
        QTRY_COMPARE(rig.colourAt(onWall), Qt::white);
        QCOMPARE(rig.location(), u"yard");
    }

    void aWatchedFolderMayBeReplaced_data()
    {
        QTest::addColumn<QString>("replaced");
        QTest::addColumn<QString>("opened");
        QTest::newRow("a folder in it") << "games/inn/art" << "games/inn";
        QTest::newRow("its own folder") << "games/inn" << "games/inn";
        QTest::newRow("a folder above") << "games" << "games/inn";
        QTest::newRow("behind a link") << "games/inn/art" << "link";
    }
    void aWatchedFolderMayBeReplaced()
    {
        QFETCH(QString, replaced);
        QFETCH(QString, opened);
        const ScratchFolder &folder = m_home->folder();
        const auto write = [&](const QString &story, const QByteArray &colour) {
            folder.write(story + u"/art/rooms/a.svg"_s, plainSvg(800, 600, colour));
            folder.write(
                story + u"/story.xml"_s,
                R"(<story><locations><location id="a" background="art/rooms/a.svg"/></locations></story>)");
        };
        write(u"games/inn"_s, "#ff0000");
        write(u"new/games/inn"_s, "#00ff00");
        QVERIFY(QFile::link(folder.path(u"games/inn"_s), folder.path(u"link"_s)));
        Rig rig(storyAt(folder.path(opened)), {.watch = true});
        // The survey that follows new watches would find the change without being told of it.
        QTest::qWait(100);

        QDir home(folder.path());
        QVERIFY(home.rename(replaced, replaced + u"-old"_s) && home.rename(u"new/"_s + replaced, replaced));
        QTRY_COMPARE(rig.colourAt({400, 300}), Qt::green);
        write(u"games/inn"_s, "#0000ff");
        QTRY_COMPARE(rig.colourAt({400, 300}), Qt::blue);
    }

    void aScreenReaderIsToldWhatIsSaid()
    {
        Rig rig(room(R"(<description>A dusty attic.</description>
            <worlditems><worlditem id="box" picture="red.svg" eventClick="go" eventUse="win"><name>Box</name></worlditem></worlditems>
            <events><go><say speaker="box">Hello.</say></go><win><endGame/></win></events>)"));
        // Qt sends no events while no screen reader listens, so this asks for the objects that they name.
        const auto spoken = [&] {
            QString texts;
            for (QObject *child : rig.window.children()) {
                const QAccessibleInterface *source = QAccessible::queryAccessibleInterface(child);
                if (source && source->role() == QAccessible::Notification)
                    texts += source->text(QAccessible::Name) + u'\n';
            }
            return texts;
        };
        QTRY_VERIFY(spoken().contains(u"A dusty attic."));
        QVERIFY(rig.playByKeys(u"click box"_s) && rig.playByKeys(u"open box"_s));
        QTRY_VERIFY(spoken().contains(u"Box: Hello.")
                    && spoken().contains(translated(rig.play().playthrough()->lastWords())));
        rig.key(Qt::Key_F1);
        QTRY_VERIFY(spoken().contains(u"There is something to do right here."));
    }

private:
    QString writeInn(const QByteArray &config = {})
    {
        const QHash<QString, QByteArray> pictures = innPictures();
        for (const auto &[name, content] : pictures.asKeyValueRange())
            m_home->folder().write(u"inn/"_s + name, content);
        return m_home->folder().write(u"inn/story.xml"_s, innXml(config));
    }

    std::optional<Home> m_home;
};

QTEST_MAIN(TestPlayerWindow)
#include "tst_playerwindow.moc"
