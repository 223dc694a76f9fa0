#include "driver.h"

#include "editor/document/journal.h"
#include "support/paths.h"

#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QFileInfoList journals()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/unsaved"_s)
        .entryInfoList({u"*.json"_s});
}

void typeNote(Driver &editor)
{
    editor.placeCursorAfter(u"by hand"_s);
    editor.type(u", mine"_s);
}

QByteArray withNote()
{
    return smallStory().replace("by hand", "by hand, mine");
}

QByteArray theirs()
{
    return smallStory().replace("Yrad", "Yard");
}

} // namespace

class TestEditorSafety : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void cleanup()
    {
        for (const QFileInfo &journal : journals())
            QFile::remove(journal.filePath());
    }

    void savesByteForByte_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("head");
        QTest::newRow("UTF-8") << "UTF-8"_ba << u"<!-- \u2028\u2029 \U0001F511 -->"_s;
        QTest::newRow("UTF-8, marked") << "UTF-8"_ba << u"\ufeff"_s;
        QTest::newRow("UTF-16 LE") << "UTF-16LE"_ba << u"\ufeff"_s;
        QTest::newRow("UTF-16 BE") << "UTF-16BE"_ba << u"\ufeff<?xml version='1.0' encoding='UTF-16'?>"_s;
        QTest::newRow("Windows") << "windows-1252"_ba
                                 << u"<?xml version='1.0' encoding='ISO-8859-1'?><!-- € -->"_s;
    }

    void savesByteForByte()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, head);
        QString text = head + QString::fromUtf8(smallStory());
        text.replace(u">\n    <"_s, u">\r\n    <"_s)
            .replace(u"\n\n  <"_s, u"\r\r  <"_s)
            .replace(u"Door"_s, u"Tür\u00a0A"_s);
        const auto bytes = [&] { return QByteArray(QStringEncoder(encoding.constData())(text)); };
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, bytes());
        Driver editor(path);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), bytes());

        editor.drag({350, 200}, {390, 200});
        editor.placeCursorAfter(u"</location>"_s);
        editor.press(Qt::Key_Return);
        editor.placeCursorAfter(u"Yrad"_s);
        editor.type(u"é"_s);
        editor.trigger(u"Save"_s);
        const QByteArray original = bytes();
        text.replace(u"x='300'"_s, u"x='340'"_s).replace(u"Yrad"_s, u"Yradé"_s);
        text.replace(u"</location>\r\n"_s, u"</location>\r\n    \r\n"_s);
        QCOMPARE(test::readFile(path), bytes());

        editor.project().document().history().setIndex(0);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), original);
    }

    void aCharacterThatTheEncodingLacksLosesNothing()
    {
        const QByteArray story = "<?xml version='1.0' encoding='ISO-8859-1'?>" + smallStory();
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, story);
        Driver editor(path);
        editor.placeCursorAfter(u"Yrad"_s);
        editor.type(u"Ж"_s);
        editor.trigger(u"Save"_s);
        QCOMPARE(editor.dialogs(), {u"Not Saved"_s});
        QCOMPARE(test::readFile(path), story);

        editor.project().document().replaceText({}, u"story.xml"_s,
                                                editor.text().replace(u"ISO-8859-1"_s, u"UTF-8"_s));
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), editor.text().toUtf8());
    }

    void aFileThatIsNotInItsEncodingIsLeftAlone()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory().replace("Door", "T\xfcr")));
        QVERIFY(editor.source()->isReadOnly());
        QTRY_VERIFY(editor.rows(u"Problems"_s).join(u' ').contains(u"UTF-8"));
        folder.write(u"story.xml"_s, smallStory());
        QTRY_VERIFY(!editor.source()->isReadOnly());
    }

    void followsAnotherProgram()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        folder.write(u"story.xml"_s, theirs());
        QTRY_COMPARE(editor.source()->toPlainText().toUtf8(), theirs());
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(editor.dialogs(), QStringList());
    }

    void asksWhichVersionToKeep_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("kept");
        QTest::addColumn<QByteArray>("other");
        QTest::newRow("mine") << "Keep Mine" << withNote() << theirs();
        QTest::newRow("theirs") << "Load Theirs" << theirs() << withNote();
    }

    void asksWhichVersionToKeep()
    {
        QFETCH(QString, answer);
        QFETCH(QByteArray, kept);
        QFETCH(QByteArray, other);
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        Driver editor(path);
        typeNote(editor);
        folder.write(u"story.xml"_s, theirs());
        QTRY_COMPARE(editor.dialogs().size(), 1);

        // That was cancelled, so a save asks again.
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), theirs());
        editor.willClick(answer);
        editor.trigger(u"Save"_s);
        QCOMPARE(editor.dialogs(), QStringList(3, u"Changed by Another Program"_s));
        QCOMPARE(test::readFile(path), kept);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text().toUtf8(), other);
    }

    void asksBeforeClosing()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        Driver editor(path);
        editor.control(u"name"_s)->setFocus();
        editor.type(u"Great "_s);
        QVERIFY(!editor.window().close());
        editor.willClick(u"Save"_s);
        QVERIFY(editor.window().close());
        QCOMPARE(test::readFile(path), smallStory().replace("Hall", "Great Hall"));
    }

    void aFailedSaveKeepsTheWork()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        Driver editor(path);
        typeNote(editor);
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        editor.willClick(u"Save"_s);
        QVERIFY(!editor.window().close());
        QCOMPARE(editor.dialogs().last(), u"Not Saved"_s);
        QCOMPARE(editor.text().toUtf8(), withNote());
    }

    void unsavedWorkSurvivesACrash()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        QString journal;
        QByteArray atTheCrash;
        {
            Driver editor(path);
            typeNote(editor);
            QTRY_VERIFY(!journals().isEmpty() && test::readFile(journals()[0].filePath()).contains("mine"));
            journal = journals()[0].filePath();
            atTheCrash = test::readFile(journal);

            editor::StoryDocument second(editor.project().document().file());
            QVERIFY(editor::Journal(second).leftovers().empty());
            editor.willClick(u"Discard"_s);
            QVERIFY(editor.window().close());
        }
        QVERIFY(journals().isEmpty());
        QFile file(journal);
        QVERIFY(file.open(QFile::WriteOnly) && file.write(atTheCrash) > 0 && file.flush());

        Driver(path).settle();
        QCOMPARE(journals().size(), 1);
        Driver editor(path);
        editor.willClick(u"Recover"_s);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), withNote());
        QTRY_VERIFY(journals().isEmpty());
    }
};

QTEST_MAIN(TestEditorSafety)
#include "tst_editorsafety.moc"
