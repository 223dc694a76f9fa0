#include "scenario/scenario.h"
#include "support/program.h"
#include "support/scratchfolder.h"
#include "support/smallexport.h"
#include "support/stories.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QStringList pages()
{
    QStringList paths(sourcePath(u"README.md"_s));
    for (const QString &folder : {u"docs"_s, u"stories"_s}) {
        for (QDirIterator files(sourcePath(folder), {u"*.md"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths += files.next();
    }
    paths.sort();
    return paths;
}

QString textOf(const QString &page)
{
    return QString::fromUtf8(readFile(page));
}

const QRegularExpression &fence()
{
    static const QRegularExpression pattern(uR"(^```(\w*)\n(.*?)^```$)"_s,
                                            QRegularExpression::MultilineOption
                                                | QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

/// A row for each example whose fence has a language that \a languages matches.
void addExamples(const QString &languages)
{
    QTest::addColumn<QString>("example");
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(languages));
    for (const QString &page : pages()) {
        const QString text = textOf(page);
        for (const QRegularExpressionMatch &match : fence().globalMatch(text)) {
            if (wanted.match(match.captured(1)).hasMatch()) {
                QTest::addRow("%s:%d", qPrintable(QDir(sourcePath({})).relativeFilePath(page)),
                              int(text.first(match.capturedStart()).count(u'\n')) + 1)
                    << match.captured(2);
            }
        }
    }
}

QStringList anchorsOf(const QString &page)
{
    static const QRegularExpression heading(u"^#+ (.*)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression dropped(uR"([^\w -])"_s);
    QStringList anchors;
    for (const QRegularExpressionMatch &match : heading.globalMatch(textOf(page).remove(fence())))
        anchors += match.captured(1).toLower().remove(dropped).replace(u' ', u'-');
    return anchors;
}

/// Runs \a lines where the project's stories lie, with the stories that the manual takes for granted.
/// What would open a window only has its options parsed and its story checked.
Finished runInShell(const QString &lines)
{
    const ScratchFolder folder;
    const auto files = smallExport(uR"([2, "Other", false])"_s);
    for (const auto &[path, content] : files.asKeyValueRange())
        folder.write(u"my-export/"_s + path, content);
    const bool makesItsStory = lines.contains(u"new my-story") || lines.contains(u"-o my-story\n");
    const QString script = uR"(
        set -euo pipefail
        program=$0
        latchkey() {
            if [[ $1 == play || $1 == edit ]]; then "$program" "$@" --help >/dev/null && "$program" check "$2"
            else "$program" "$@"; fi
        }
        cd "$1"
        cp -r "$2/docs" "$2/stories" .
        )"_s + (makesItsStory ? QString() : u"latchkey new my-story >/dev/null 2>&1\n"_s);
    return runProgram({u"-c"_s, script + lines, programPath(), folder.path(), sourcePath({})}, {}, u"bash"_s);
}

// The manual's fragments are put into a story that has whatever they name.

QByteArray completeXml(const QByteArray &fragment)
{
    if (fragment.startsWith("<story"))
        return fragment;
    const auto part = [&](const char *opening) { return fragment.startsWith(opening) ? fragment : ""; };
    const bool isPart =
        fragment.startsWith("<object") || fragment.startsWith("<chat") || fragment.startsWith("<when");
    return "<story>" + (isPart ? "" : fragment) + R"(<locations><location id="hall">
        <hitboxes><hitbox id="gull"/><hitbox id="bell"/><hitbox id="keeper"/></hitboxes>
        <worlditems><worlditem id="key"/></worlditems>
        <events>)"
           + part("<chat") + "<test><block>" + part("<when")
           + "</block></test></events></location></locations></story>";
}

QByteArray completeScript(const QByteArray &fragment)
{
    if (fragment.startsWith("config") && fragment.contains("location"))
        return fragment;
    const QByteArray host = R"(
        variable knocks 0
        variable minted 0
        character guard { }
        sheet weather { }
        location yard { hitbox bell { } worlditem candle { } worlditem pass { } worlditem key { } }
        )";
    return (fragment.startsWith("hitbox") ? "location hall {\n" + fragment + '}' : fragment) + host;
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void linksLeadSomewhere()
    {
        static const QRegularExpression link(uR"(\]\(([^)#:]*)(?:#([^)]*))?\))"_s);
        QStringList broken;
        for (const QString &page : pages()) {
            for (const QRegularExpressionMatch &match : link.globalMatch(textOf(page))) {
                const QString target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
                if (!QFileInfo::exists(target)
                    || (match.hasCaptured(2) && !anchorsOf(target).contains(match.captured(2))))
                    broken += QFileInfo(page).fileName() + u' ' + match.captured();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void theReadmeListsEveryPage()
    {
        const QString readme = textOf(sourcePath(u"README.md"_s));
        for (const QString &page : QDir(sourcePath(u"docs"_s)).entryList({u"*.md"_s}))
            QVERIFY2(readme.contains(u"(docs/%1)"_s.arg(page)), qPrintable(page));
    }

    void everyExampleNamesItsLanguage()
    {
        const QStringList known = u"sh console xml story scenario text json"_s.split(u' ');
        for (const QString &page : pages()) {
            for (const QRegularExpressionMatch &match : fence().globalMatch(textOf(page)))
                QVERIFY2(known.contains(match.captured(1)), qPrintable(page + u'\n' + match.captured()));
        }
    }

    // Lines that build or install the project would take minutes, or change the machine.
    void commandsRun_data() { addExamples(u"sh"_s); }
    void commandsRun()
    {
        QFETCH(QString, example);
        QStringList lines;
        for (const QString &line : example.split(u'\n', Qt::SkipEmptyParts)) {
            const QString program = line.section(u' ', 0, 0);
            if (program == u"latchkey")
                lines += line;
            else if (program.contains(u'/'))
                QVERIFY2(QFileInfo(sourcePath(program)).isExecutable(), qPrintable(line));
            else
                QVERIFY2(program == u"cmake" || program == u"sudo", qPrintable(line));
        }
        const Finished finished = runInShell(lines.join(u'\n') + u'\n');
        QVERIFY2(finished.status == 0, qPrintable(finished.out + finished.err));
    }

    void transcriptsAreTrue_data() { addExamples(u"console"_s); }
    void transcriptsAreTrue()
    {
        QFETCH(QString, example);
        QVERIFY(example.startsWith(u"$ "));
        QCOMPARE(runInShell(example.section(u'\n', 0, 0).mid(2)).out.trimmed(),
                 example.section(u'\n', 1).trimmed());
    }

    void xmlCompiles_data() { addExamples(u"xml"_s); }
    void xmlCompiles()
    {
        QFETCH(QString, example);
        QHash<QString, QByteArray> others;
        if (example.startsWith(u"<object"))
            others[u"objects/money/coin.xml"_s] = example.toUtf8();
        others[u"art/ada.json"_s] = R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}],
            "meta": {"frameTags": [{"name": "sit-right", "from": 0, "to": 0}]}})";
        QCOMPARE(findings(storyFrom(completeXml(example.toUtf8()), others)->diagnostics), QString());
    }

    void scriptsCompile_data() { addExamples(u"story"_s); }
    void scriptsCompile()
    {
        QFETCH(QString, example);
        QCOMPARE(findings(scriptFrom(completeScript(example.toUtf8()))->diagnostics), QString());
    }

    void scenariosPass_data() { addExamples(u"scenario"_s); }
    void scenariosPass()
    {
        QFETCH(QString, example);
        const ScenarioResult result = runScenario(storyAt(sourcePath(u"docs/examples/shed"_s)),
                                                  Source(u"a.scenario"_s, u"a.scenario"_s, example.toUtf8()));
        QCOMPARE(findings(result.problems), QString());
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "tst_manual.moc"
