#include "driver.h"

#include "editor/source/completion.h"
#include "editor/source/textmirror.h"

#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTest>
#include <QTextBlock>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QStringList underlined(QPlainTextEdit *edit)
{
    QStringList words;
    for (QTextBlock block = edit->document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
            if (range.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                words += block.text().mid(range.start, range.length);
        }
    }
    return words;
}

} // namespace

class TestEditorSource : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void completes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("absent");
        const QString hall = u"<story><!-- <config> --><locations><location id='hall'><labels/>"_s;
        QTest::newRow("element") << hall + "<hit" << "hit" << "hitboxes" << "goto";
        QTest::newRow("action") << hall + "<events><any><" << "" << "goto" << "hitboxes";
        QTest::newRow("closing") << hall + "<events><any></" << "" << "any" << "events";
        QTest::newRow("attribute") << hall + "<hitboxes><hitbox id='a' ev" << "ev" << "eventUse" << "id";
        QTest::newRow("event") << hall + "<hitboxes><hitbox eventUse=\"l" << "l" << "leave" << "out";
        QTest::newRow("word") << hall + "<hitboxes><hitbox cursor='" << "" << "exit" << "leave";
        QTest::newRow("location") << hall + "<events><a><goto>y" << "y" << "yard" << "key";
        QTest::newRow("elsewhere") << hall + "<events><a><removeHitBox location='yard'>" << "" << "gate"
                                   << "door";
        QTest::newRow("expression") << hall + "<events><a><require>1 + kn" << "kn" << "knocks" << "yard";
        const QString room = u"location hall\n{\n name \"{\" // {\n hitbox a { x 1 }\n"_s;
        QTest::newRow("script element") << room + " wor" << "wor" << "worlditem" << "worlditems";
        QTest::newRow("script attribute") << room + " hitbox b : c\n {\n  ev" << "ev" << "eventUse" << "goto";
        QTest::newRow("script value") << room + " hitbox b { eventUse " << "" << "leave" << "out";
        QTest::newRow("script text") << room + " event e {\n goto y" << "y" << "yard" << "key";
        QTest::newRow("key") << "<story><sheets><sheet><block><when><on verb='keyPress' name='sp" << "sp"
                             << "space" << "yard";
        QTest::newRow("script key") << "sheet s { block { when { on keyPress name sp" << "sp" << "space"
                                    << "yard";
        QTest::newRow("script verb") << "sheet s { block { when { on dr" << "dr" << "dragTo" << "target";
        QTest::newRow("script variable") << room + " event e {\n sortCells kn" << "kn" << "knocks" << "axis";
        QTest::newRow("script option")
            << room + " event e {\n requireInventoryItem key f" << "f" << "falseMSG" << "key";
    }

    void completes()
    {
        QFETCH(QString, text);
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        QFETCH(QString, absent);
        const ScratchFolder folder;
        const StoryPtr story = loadStory(*StoryFile::open(folder.write(u"story.xml"_s, smallStory())));
        const editor::Completion completion = completionAfter(
            text, text.startsWith(u'<') ? editor::Syntax::Xml : editor::Syntax::Script, *story);
        QCOMPARE(completion.typed, typed);
        QVERIFY2(completion.candidates.contains(offered), qPrintable(completion.candidates.join(u' ')));
        QVERIFY(!completion.candidates.contains(absent));
    }

    void completesAsOneTypes()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.placeCursorAfter(u"<leave>"_s);
        for (const QString &beginning : {u"<got"_s, u">h"_s, u"</"_s}) {
            editor.type(beginning);
            editor.press(Qt::Key_Return);
        }
        QCOMPARE(editor.text().toUtf8(), smallStory().replace("<leave>", "<leave><goto>hall</goto>"));
    }

    void underlinesProblems()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory().replace("\n", "\r\n")));
        editor.placeCursorAfter(u"<goto>yard"_s);
        editor.type(u"s"_s);
        QTRY_VERIFY(underlined(editor.source()).contains(u"yards"));
        editor.placeCursorAfter(u"<story>"_s);
        editor.clickRow(u"Problems"_s, u"story.xml:20: there is no location"_s);
        QCOMPARE(editor.source()->textCursor().selectedText(), u"yards"_s);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(!underlined(editor.source()).join(u' ').contains(u"yard"));
    }

    void selectionFollowsEverywhere()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.click({120, 420});
        QVERIFY(editor.source()->textCursor().block().text().contains(u"id=\"key\""));
        editor.placeCursorAfter(u"<goto>ya"_s);
        QCOMPARE(editor.selected(), u"goto"_s);
        editor.press(Qt::Key_F12);
        QCOMPARE(editor.selected(), u"yard"_s);
        editor.click({50, 50});
        QCOMPARE(editor.selected(), u"gate"_s);
        QVERIFY(editor.rows(u"Outline"_s).contains(u"gate"));
    }

    void hasOneHistory()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        QStringList versions{editor.text()};
        editor.drag({350, 200}, {375, 160});
        versions += editor.text();
        editor.enter(u"name"_s, u"Portal"_s);
        versions += editor.text();
        editor.placeCursorAfter(u"by hand"_s);
        editor.type(u" and foot"_s);
        const QString last = editor.text();
        for (const QString &version : std::views::reverse(versions)) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(editor.text(), version);
            QCOMPARE(editor.source()->toPlainText(), version);
        }
        editor.project().document().history().setIndex(3);
        QCOMPARE(editor.text(), last);
    }

    void theViewStaysLikeTheFile()
    {
        const QString original = u"a\r\nb\nc\rd\u00a0\r\n\r\ne"_s;
        const ScratchFolder folder;
        editor::Project project(*StoryFile::open(folder.write(u"story.xml"_s, original.toUtf8())));
        editor::StoryDocument &document = project.document();
        QPlainTextEdit view;
        const auto *mirror = new editor::TextMirror(document, u"story.xml"_s, view.document());
        const QStringList insertions{{}, u"x"_s, u"\n"_s, u"y\n\nz"_s, u"\u00a0"_s};
        QRandomGenerator random(1);
        for (int round = 0; round < 1000; ++round) {
            QTextCursor cursor(view.document());
            cursor.setPosition(random.bounded(view.document()->characterCount()));
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, random.bounded(3));
            if (random.bounded(3) == 0)
                document.history().undo();
            else
                cursor.insertText(insertions[random.bounded(insertions.size())]);
            QCoreApplication::processEvents();
            QCOMPARE(view.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'),
                     mirror->text().replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n'));
        }
        document.history().setIndex(0);
        QCOMPARE(mirror->text(), original);
    }
};

QTEST_MAIN(TestEditorSource)
#include "tst_editorsource.moc"
