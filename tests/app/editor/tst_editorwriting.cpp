#include "driver.h"
#include "editor/project/captions.h"
#include "editor/properties/fields.h"
#include "editor/window/manual.h"
#include "editor/window/noticebubble.h"
#include "format/languages.h"
#include "format/write/conversion.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDockWidget>
#include <QGraphicsView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

using editor::Address;

constexpr QLatin1StringView prompt("Type a line, or * for a choice. Ctrl+I adds an action.");

/// Writes \a script as \a file, in the syntax that its name asks for.
QString writeAs(const ScratchFolder &folder, const QString &file, const QByteArray &script)
{
    return folder.write(file, convertStory(scriptFrom(script)->file, file).value().toUtf8());
}

QByteArray inn(const QByteArray &chat = {})
{
    return "config { hero ada }\nvariable gloved 0\ncharacter ada { location bar }\n"
           "location bar {\n hitbox keeper { name \"Old Tom\"\n width 9 height 9 eventTalk chat }\n event "
           "chat {\n"
           + chat + "\n}\n}\n";
}

void addSyntaxes()
{
    QTest::addColumn<QString>("file");
    QTest::newRow("xml") << "story.xml";
    QTest::newRow("script") << "main.story";
}

void open(Driver &editor, const QString &event)
{
    editor.clickRow(u"Outline"_s, event);
    editor.press(Qt::Key_Return);
}

QString meaningOf(Driver &editor, const QByteArray &script)
{
    const StoryPtr expected = scriptFrom(script);
    const Node &actual = editor.project().story()->document.root;
    return firstDifference(actual, expected->document.root) ? editor.text() : QString();
}

} // namespace

class TestEditorWriting : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void aDialogueIsTypedLikeAScreenplay_data() { addSyntaxes(); }
    void aDialogueIsTypedLikeAScreenplay()
    {
        QFETCH(QString, file);
        const ScratchFolder folder;
        Driver editor(writeAs(folder, file, inn()));
        const QString before = editor.text();
        open(editor, u"chat"_s);
        editor.typeLines({u"Evening."_s,
                          u"A <cold> one: \"brr\"."_s,
                          u"ada: Very."_s,
                          u"* Any news?"_s,
                          u"None."_s,
                          u"** None at all?"_s,
                          u"old tom: Well…"_s,
                          {},
                          {}});
        editor.type(u"Good night."_s);
        editor.press(Qt::Key_Tab);
        editor.type(u"not gloved"_s);
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_Space);
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Escape);

        QCOMPARE(
            meaningOf(editor, inn("say \"Evening.\" speaker keeper\n"
                                  "say \"A <cold> one: \\\"brr\\\".\" speaker ada\n"
                                  "say \"Very.\" speaker ada\n"
                                  "choices {\n"
                                  "choice \"Any news?\" {\n"
                                  "say \"None.\" speaker keeper\n"
                                  "choices { choice \"None at all?\" { say \"Well…\" speaker keeper } }\n"
                                  "}\n"
                                  "choice \"Good night.\" if \"not gloved\" once 1 then end\n"
                                  "}\n")),
            QString());
        QCOMPARE(editor.rows(u"Actions"_s).last(2),
                 (QStringList{u"Good night. (if not gloved, only once, then end the dialogue)"_s, prompt}));
        QCOMPARE(editor.project().document().history().count(), 8);
        while (editor.project().document().history().canUndo())
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), before);
    }

    void aPasswordIsTypedLikeADialogue_data() { addSyntaxes(); }
    void aPasswordIsTypedLikeADialogue()
    {
        QFETCH(QString, file);
        const ScratchFolder folder;
        Driver editor(writeAs(folder, file, inn()));
        open(editor, u"chat"_s);
        editor.typeLines({u"?!"_s,
                          u"? Password?"_s,
                          u"heron|a heron"_s,
                          u"Come in."_s,
                          u"* crane"_s,
                          u"keeper: Close."_s,
                          {},
                          {},
                          u"keeper: No."_s,
                          {},
                          u"ada: Well."_s});
        editor.press(Qt::Key_Escape);
        QCOMPARE(meaningOf(editor, inn("say \"?!\" speaker keeper\n"
                                       "ask \"Password?\" {\n"
                                       "answer \"heron|a heron\" { say \"Come in.\" speaker keeper }\n"
                                       "answer \"crane\" { say \"Close.\" speaker keeper }\n"
                                       "answer { say \"No.\" speaker keeper }\n"
                                       "}\n"
                                       "say \"Well.\" speaker ada\n")),
                 QString());
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
        QCOMPARE(
            editor.rows(u"Actions"_s).sliced(1, 2),
            (QStringList{u"Ask for a typed answer: “Password?”"_s, u"If the answer is “heron|a heron”"_s}));
    }

    void aNewAnswerGoesBeforeTheFallback()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, inn("ask \"Who?\" {\nanswer { print \"No.\" }\n}")));
        open(editor, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"Ask"_s);
        editor.clickButton(u"Add Answer"_s);
        editor.typeLines({u"one"_s});
        editor.press(Qt::Key_Escape);
        editor.clickRow(u"Actions"_s, u"For any other"_s);
        editor.willType(u"answer"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier);
        editor.typeLines({u"two"_s});
        QCOMPARE(
            meaningOf(editor,
                      inn("ask \"Who?\" {\nanswer \"one\"\nanswer \"two\"\nanswer { print \"No.\" }\n}")),
            QString());
    }

    void aNewVariableGetsTheTypeThatItsActionNeeds()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, inn("insertCells queue 1\nsetCell ages 7 at \"'Tom'\"")));
        open(editor, u"chat"_s);
        for (const QString &row : {u"Append 1 to queue"_s, u"Set the cell 'Tom' of ages to 7"_s}) {
            editor.clickRow(u"Actions"_s, row);
            editor.clickButton(u"Declare the variable"_s);
        }
        QCOMPARE(editor.choices(u"variable"_s), (QStringList{u"queue"_s, u"ages"_s}));
        editor.clickButton(u"Add Question"_s);
        editor.type(u"Your name?"_s);
        editor.press(Qt::Key_Tab);
        editor.typeLines({u"guest"_s});
        for (const QString &line : {u"queue type array"_s, u"ages type dictionary"_s, u"guest type text"_s})
            QVERIFY2(editor.text().contains(u"variable "_s + line), qPrintable(editor.text()));
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
    }

    void aTriggerForAKeyOffersTheKeys()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, "sheet rules { }\nlocation bar { sheet rules }"));
        editor.project().select({{Tag::Sheets}, {Tag::Sheet, u"rules"_s}});
        editor.trigger(u"Event"_s);
        editor.press(Qt::Key_Return);
        editor.willType(u"key pressed"_s);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.rows(u"Actions"_s).contains(u"When any key is pressed"));
        editor.typeLines({u"m"_s});
        editor.enter(u"label"_s, u"Map"_s);
        QVERIFY2(editor.rows(u"Actions"_s).contains(u"When m is pressed (labelled “Map”)"),
                 qPrintable(editor.text()));
        QVERIFY(editor.choices(u"name"_s).contains(u"pageup"));
        QVERIFY(!editor.window().findChild<QWidget *>(u"target"_s));
        const QStringList verbs = editor.choices(u"verb"_s);
        QVERIFY(verbs.contains(u"dragTo") && verbs.contains(u"keyRelease"));
    }

    void aJigsawIsMadeFromProperties()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(
            u"main.story"_s, "location bar {\nworlditem piece { x 10 }\nworlditem slot { x 200 }\n}\n"));
        editor.clickRow(u"Outline"_s, u"piece"_s);
        editor.control(u"Can be dragged"_s)->setFocus();
        editor.press(Qt::Key_Space);
        QCOMPARE(editor.choices(u"attachedTo"_s), QStringList(u"slot"_s));
        editor.clickRow(u"Outline"_s, u"slot"_s);
        editor.clickButton(u"New event for Drop item on it"_s);
        editor.willType(u"requireDragged"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier);
        editor.typeLines({u"piece"_s});
        editor.willType(u"snap"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(editor.rows(u"Actions"_s).first(2),
                 (QStringList{u"Go on only if the item being dragged is piece"_s,
                              u"Snap the dragged item into place"_s}));
        folder.write(u"a.scenario"_s, "drag piece to slot\nexpect that piece.x = 200\n");
        QCOMPARE(findings(runScenario(editor.project().latest(), u"a.scenario"_s).problems), QString());
    }

    void aBitmapFontKeepsItsSpaces()
    {
        const ScratchFolder folder;
        folder.write(u"font.svg"_s, squareSvg("red"));
        Driver editor(folder.write(u"main.story"_s,
                                   "location bar { label sign \"AB\" glyphs font.svg characters \" AB\" "
                                   "glyphWidth 8 glyphHeight 10 }"));
        editor.clickRow(u"Outline"_s, u"sign"_s);
        editor.control(u"characters"_s)->setFocus();
        editor.press(Qt::Key_End);
        editor.typeLines({u"C"_s});
        QVERIFY2(editor.text().contains(u"characters \" ABC\""), qPrintable(editor.text()));
        QCOMPARE(qobject_cast<QLineEdit *>(editor.control(u"size"_s))->placeholderText(), u"10"_s);
    }

    void aLineIsChangedInPlace()
    {
        const ScratchFolder folder;
        const QByteArray story = inn("say \"Hi.\"   speaker keeper // gruffly\nsay \"Bye.\"");
        Driver editor(folder.write(u"main.story"_s, story));
        open(editor, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"keeper: Hi."_s);
        editor.press(Qt::Key_Return);
        editor.type(u" You again?"_s);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(test::readFile(folder.path(u"main.story"_s)),
                 QByteArray(story).replace("Hi.", "Hi. You again?"));

        editor.type(u"Shoo."_s);
        editor.press(Qt::Key_Tab, Qt::ShiftModifier);
        editor.type(u"The Gull"_s);
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.rows(u"Actions"_s).at(1), u"the_gull: Shoo."_s);
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified());
    }

    void leavingALineEntersItAndGoesWhereTheAuthorMeant()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, inn("say \"A\"\nsay \"B\"\nsay \"C\"")));
        open(editor, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"A"_s);
        editor.press(Qt::Key_Delete);
        editor.type(u"New"_s);
        editor.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(editor.scene()->hasFocus());
        editor.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(editor.rows(u"Actions"_s), (QStringList{u"B"_s, u"keeper: New"_s, u"C"_s, prompt}));
    }

    void aLongDialogueStaysWhereItIsScrolledTo()
    {
        const ScratchFolder folder;
        Driver editor(
            folder.write(u"main.story"_s, inn(QByteArray("say \"A\"\n").repeated(100) + "say \"B\"\n"
                                              + QByteArray("say \"C\"\n").repeated(100))));
        open(editor, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"B"_s);
        const QScrollBar *bar =
            qobject_cast<QAbstractItemView *>(editor.control(u"Actions"_s))->verticalScrollBar();
        const int scrolled = bar->value();
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(scrolled > 0);
        QCOMPARE(bar->value(), scrolled);
    }

    void aSheetAndAVariableAreMadeFromProperties()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, "location bar { event e { set told 1 } }"));
        editor.clickButton(u"New sheet"_s);
        QCOMPARE(editor.rows(u"Actions"_s), QStringList(u"Add a block"_s));
        editor.window().findChild<QDockWidget *>(u"source"_s)->close();
        QTRY_VERIFY_WITH_TIMEOUT(editor.rows(u"Problems"_s).join(u' ').contains(u"told"), 120'000);
        editor.clickRow(u"Problems"_s, u"main.story"_s);
        QVERIFY(editor.window().findChild<QDockWidget *>(u"source"_s)->isHidden());
        editor.clickButton(u"Declare the variable"_s);
        QCOMPARE(findings(editor.project().story()->diagnostics), QString());
        QCOMPARE(editor.selected(), u"set"_s);
    }

    void aLayoutWithoutTheSearchStillOpens()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        {
            Driver earlier(path);
            earlier.window().removeDockWidget(earlier.window().findChild<QDockWidget *>(u"search"_s));
            QVERIFY(earlier.window().close());
        }
        Driver editor(path);
        QSettings(u"latchkey"_s, u"editor"_s).clear();
        QVERIFY(editor.control(u"Problems"_s)->width() > 100);
        editor.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        const QList<QDockWidget *> neighbours =
            editor.window().tabifiedDockWidgets(editor.window().findChild<QDockWidget *>(u"search"_s));
        QVERIFY(editor.control(u"Text to find"_s)->hasFocus());
        QCOMPARE(neighbours.size(), 3);
    }

    void aLineThatIsRefusedStaysToBeMended()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s,
                                   "<?xml version='1.0' encoding='ISO-8859-1'?><story><locations><location "
                                   "id='bar'><events><chat/></events></location></locations></story>"));
        open(editor, u"chat"_s);
        editor.typeLines({u"Привет"_s});
        QCOMPARE(qobject_cast<QLineEdit *>(editor.control(u"Line"_s))->text(), u"Привет"_s);
        const auto *bubble = editor.window().findChild<editor::NoticeBubble *>();
        QVERIFY(bubble->isVisible() && bubble->text().contains(u"cannot hold"));
        const QWidget *line = editor.control(u"Line"_s);
        QVERIFY(std::abs(bubble->y() - line->mapTo(&editor.window(), line->rect().bottomLeft()).y()) < 10);
        QVERIFY(!editor.project().document().history().canRedo());
        editor.press(Qt::Key_Escape);
        QVERIFY(!bubble->isVisible());
    }

    void aSheetHasConditionsBesideActions_data() { addSyntaxes(); }
    void aSheetHasConditionsBesideActions()
    {
        QFETCH(QString, file);
        const ScratchFolder folder;
        Driver editor(
            writeAs(folder, file, "variable gloved 0\nsheet rules { }\nlocation bar { sheet rules }"));
        editor.project().select({{Tag::Sheets}, {Tag::Sheet, u"rules"_s}});
        editor.trigger(u"Event"_s);
        editor.press(Qt::Key_Return);
        editor.willType(u"require"_s);
        editor.press(Qt::Key_Return);
        editor.typeLines({u"not gloved"_s});
        editor.clickRow(u"Actions"_s, u"Add an action"_s);
        editor.willType(u"set"_s);
        editor.press(Qt::Key_Return);
        editor.enter(u"variable"_s, u"gloved"_s);
        editor.enter(u"Value"_s, u"1"_s);
        QCOMPARE(meaningOf(editor,
                           "variable gloved 0\nsheet rules { block { when { require \"not gloved\" }\n"
                           "do { set gloved 1 } } }\nlocation bar { sheet rules }"),
                 QString());
        const QAbstractItemModel *model =
            qobject_cast<QAbstractItemView *>(editor.control(u"Actions"_s))->model();
        QCOMPARE(model->index(0, 1).data().toString(), u"If not gloved"_s);
        QCOMPARE(model->index(0, 2).data().toString(), u"Set gloved to 1"_s);
    }

    void everyStepIsASentence_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("example");
        QTest::newRow("German") << "de" << "Setze gloved auf 1";
        QTest::newRow("English") << "en" << "Set gloved to 1";
    }

    /// With each attribute alone and with all together, no value is left out.
    void everyStepIsASentence()
    {
        QFETCH(QString, language);
        QFETCH(QString, example);
        installAppLanguage(language);
        QCOMPARE(
            editor::sentenceOf(editor::draft(Tag::Set, {{u"variable"_s, u"gloved"_s}}, u"1"_s), Tag::Do).text,
            example);
        for (const ElementSpec &spec : vocabulary()) {
            if (!spec.is(ElementSpec::Action) && !spec.is(ElementSpec::Condition))
                continue;
            editor::Values values;
            for (const AttributeSpec &attribute : spec.attributes) {
                if (attribute.value.kind != ValueKind::Flag && attribute.value.kind != ValueKind::Word)
                    values.emplaceBack(attribute.name, u"<%1>"_s.arg(attribute.name));
            }
            const bool hasText = spec.text.kind != ValueKind::None && spec.text.kind != ValueKind::Word;
            QList<editor::Values> cases{values, {}};
            for (const auto &value : std::as_const(values))
                cases += editor::Values{value};
            for (const editor::Values &given : std::as_const(cases)) {
                const QString text =
                    editor::sentenceOf(editor::draft(spec.tag, given, hasText ? u"<own>"_s : QString()),
                                       Tag::Do)
                        .text;
                QVERIFY2(!text.isEmpty() && !text.contains(u'{') && text.contains(u"<own>") == hasText,
                         qPrintable(spec.name + u": "_s + text));
                for (const auto &[name, value] : given)
                    QVERIFY2(text.contains(value), qPrintable(spec.name + u": "_s + text));
            }
        }
    }

    void theChooserOffersCommonActionsFirst()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, inn()));
        open(editor, u"chat"_s);
        QStringList rows;
        editor.willAnswer([&](QWidget *dialog) {
            rows = editor.rows(u"Add an Action"_s);
            dialog->close();
        });
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(rows.first(3), (QStringList{u"Common"_s, u"Say “…”"_s, u"Show the message “…”"_s}));
        QVERIFY(rows.contains(u"Inventory") && !rows.contains(u"Other"));
        editor.willType(u"go to"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(editor.selected(), u"goto"_s);
    }

    void propertiesFollowAnUndo()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, inn()));
        open(editor, u"chat"_s);
        editor.willType(u"goto"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(qobject_cast<QLineEdit *>(editor.control(u"id"_s))->text(), u"chat"_s);
        QCOMPARE(editor.rows(u"Actions"_s), QStringList(prompt));
    }

    void everyValueHasALabel()
    {
        const Document none;
        for (const ElementSpec &spec : vocabulary()) {
            for (const editor::Field &field : editor::fieldsOf(none, {{spec.tag}}, editor::draft(spec.tag)))
                QVERIFY2(editor::labelOf(field).front().isUpper(), qPrintable(field.name()));
        }
    }

    void propertiesTellWhereAValueComesFrom()
    {
        const ScratchFolder folder;
        const QByteArray story = "set $wide 80\nabstract worlditem big\n{\n    y 40\n}\n"
                                 "object coin { state take 1\n view \"Gold.\" }\n"
                                 "location bar\n{\n    worlditem penny : big\n    {\n        prototype "
                                 "coin\n        width $wide\n    }\n}\n";
        Driver editor(folder.write(u"main.story"_s, story));
        editor.clickRow(u"Outline"_s, u"penny"_s);
        const auto origin = [&](const char *name) {
            return editor.control(QString::fromLatin1(name))->accessibleDescription();
        };
        const auto isChecked = [&](const char *name) {
            return qobject_cast<QCheckBox *>(editor.control(QString::fromLatin1(name)))->isChecked();
        };
        QVERIFY(!editor.window().findChild<QWidget *>(u"secret"_s));
        QVERIFY(editor.window().findChild<QWidget *>(u"prototype"_s));
        QCOMPARE(origin("y"), u"It comes from a base, at main.story:4."_s);
        QCOMPARE(origin("width"), u"It comes from a variable of the script, at main.story:1."_s);
        QCOMPARE(origin("take"), u"It comes from the prototype, at main.story:6."_s);
        QCOMPARE(origin("description"), u"It comes from the prototype, at main.story:7."_s);
        QCOMPARE(origin("visible"), u"Nothing sets it, so it has its default."_s);
        QVERIFY(isChecked("take") && isChecked("visible") && !isChecked("secret"));
        QCOMPARE(qobject_cast<QLineEdit *>(editor.control(u"scale"_s))->placeholderText(), u"1"_s);

        editor.control(u"take"_s)->setFocus();
        editor.press(Qt::Key_Space);
        QVERIFY(editor.text().contains(u"take 0") && !isChecked("take"));
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.text().toUtf8() == story && isChecked("take"));

        editor.willAnswer([](QWidget *dialog) {
            qobject_cast<QColorDialog *>(dialog)->setCurrentColor(QColor(0x12, 0xab, 0xef));
            qobject_cast<QDialog *>(dialog)->accept();
        });
        editor.clickButton(u"Choose a colour for Colour"_s);
        QVERIFY(editor.text().contains(u"colour #12abef"));
    }

    void findsAndReplacesAcrossFiles()
    {
        const ScratchFolder folder;
        const QByteArray coin = "<object><strings><string id='view'>A brass\n   key &amp; a Brass "
                                "key.</string></strings></object>";
        const QByteArray main =
            "variable brass 0\nlocation bar { description \"The brass key? ${brass}\" } // brass key\n";
        folder.write(u"objects/coin.xml"_s, coin);
        Driver editor(folder.write(u"main.story"_s, main));
        editor.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        editor.type(u"brass"_s);
        QCOMPARE(editor.rows(u"Results"_s).size(), 5);
        editor.enter(u"Replacement"_s, u"tin"_s);
        QCOMPARE(editor.text().toUtf8(), QByteArray(main).replace("The brass", "The tin"));
        editor.press(Qt::Key_Z, Qt::ControlModifier);

        editor.enter(u"Text to find"_s, u"brass key"_s);
        editor.enter(u"Replacement"_s, u"\"<tin>\""_s);
        QCOMPARE(editor.text().toUtf8(), QByteArray(main).replace("The brass key", "The \\\"<tin>\\\""));
        QCOMPARE(
            editor.text(u"objects/coin.xml"_s),
            u"<object><strings><string id='view'>A \"&lt;tin>\" &amp; a \"&lt;tin>\".</string></strings></object>"_s);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified());
    }

    void findsTheUsesOfAName()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.clickRow(u"Outline"_s, u"key"_s);
        editor.press(Qt::Key_F12, Qt::ShiftModifier);
        QCOMPARE(editor.rows(u"Results"_s).sliced(1),
                 (QStringList{u"hall › leave: Go on only if the player carries key (or else say “Locked.”)"_s,
                              u"yard › out: Go on only if has('key')"_s}));
        editor.clickRow(u"Results"_s, u"yard"_s);
        QCOMPARE(editor.rows(u"Actions"_s).first(), u"Go on only if has('key')"_s);
    }

    void scenariosSurviveEditsToChoices()
    {
        const ScratchFolder folder;
        const QString path = u"talk.scenario"_s;
        folder.write(path, "talk keeper\nchoose news\nexpect message None\nchoose \"Good night.\"\nexpect "
                           "not choice news\n");
        Driver editor(folder.write(u"main.story"_s, inn("choices {\nchoice \"Any news?\" id news { say "
                                                        "\"None.\" }\nchoice \"Good night.\" then end\n}")));
        open(editor, u"chat"_s);
        editor.clickRow(u"Actions"_s, u"Any news"_s);
        editor.willType(u"gossip"_s);
        editor.press(Qt::Key_F2);
        editor.clickRow(u"Actions"_s, u"Good night"_s);
        editor.press(Qt::Key_Up, Qt::AltModifier);
        editor.enter(u"text"_s, u"Sleep \"well\"."_s);
        QCOMPARE(
            editor.text(path),
            u"talk keeper\nchoose gossip\nexpect message None\nchoose \"Sleep \"\"well\"\".\"\nexpect not choice news\n"_s);
        QVERIFY(runScenario(editor.project().latest(), path).passed());
    }

    void theBundledScenariosSurviveANewChoiceInEveryMenu()
    {
        editor::Project project(*StoryFile::open(sourcePath(u"stories/late-checkout"_s)));
        QList<Address> menus;
        const std::function<void(const Address &)> collect = [&](const Address &parent) {
            for (const editor::Member &member :
                 editor::membersOf(project.story()->document, *project.node(parent)))
                collect(parent + Address{member.segment});
            if (editor::tagAt(parent) == Tag::Choices)
                menus += parent;
        };
        collect({});
        QVERIFY(menus.size() > 3);
        for (const Address &menu : std::as_const(menus))
            QVERIFY(editor::Edits(project).insert(
                {menu, editor::elementsIn(project.story()->document, menu).front().first},
                {editor::draft(Tag::Choice, {{u"text"_s, u"Hm."_s}})}));
        const QStringList scenarios = findScenarios(*project.latest()->file.files);
        QCOMPARE(scenarios.size(), 3);
        for (const QString &path : scenarios)
            QCOMPARE(findings(runScenario(project.latest(), path).problems), QString());
    }

    void helpOpensTheManualAtEveryElement()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.placeCursorAfter(u"<goto"_s);
        QTest::keyClick(&editor.window(), Qt::Key_F1);
        auto *manual = editor.window().findChild<editor::Manual *>();
        QCOMPARE(manual->source().toString(), u"qrc:/manual/events.md#classic-actions"_s);
        QCOMPARE(manual->textCursor().selectedText(), u"goto"_s);
        for (const ElementSpec &spec : vocabulary()) {
            const QString link = editor::Manual::sectionFor(spec.tag);
            QVERIFY2(link.contains(u'#') || spec.tag == Tag::Story, spec.name.data());
            manual->showPage(link);
            QVERIFY2(manual->textCursor().blockFormat().headingLevel() > 0
                         && (manual->textCursor().position() > 0 || spec.tag == Tag::Story),
                     qPrintable(link));
        }
    }

    void theWindowFitsASmallScreen()
    {
        const ScratchFolder folder;
        editor::Project project(*StoryFile::open(folder.write(u"story.xml"_s, smallStory())));
        editor::EditorWindow window(project);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const QSize screen = window.screen()->availableSize();
        QCOMPARE(window.frameSize().boundedTo(screen), window.frameSize());
        QCOMPARE(window.minimumSizeHint().boundedTo({780, 530}), window.minimumSizeHint());
    }
};

QTEST_MAIN(TestEditorWriting)
#include "tst_editorwriting.moc"
