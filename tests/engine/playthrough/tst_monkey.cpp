#include "model/storybytes.h"
#include "randomstory.h"
#include "runtime/monkey.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomStoriesPlayAlikeFromBytesAndFromText()
    {
        int commands = 0;
        for (std::uint64_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed)
            compare(loadRandomStory(seed), u"random-%1"_s.arg(seed), seed, commands);
        QVERIFY2(commands > 3000, QByteArray::number(commands));
    }

    void soDoWrittenOnes_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *path :
             {"stories/late-checkout", "stories/lighthouse", "assets/walkingstarter", "tests/saves/story.xml",
              "tests/engine/playthrough/arcade.xml", "tests/engine/playthrough/workshop"})
            QTest::newRow(QFileInfo(QString::fromLatin1(path)).baseName().toUtf8().constData())
                << sourcePath(QString::fromLatin1(path));
    }
    void soDoWrittenOnes()
    {
        QFETCH(QString, path);
        const StoryPtr story = storyAt(path);
        QCOMPARE(findings(story->diagnostics), QString());
        int commands = 0;
        for (std::uint64_t seed = 0; seed < 5; ++seed)
            compare(story, QString::fromUtf8(QTest::currentDataTag()), seed, commands);
        QVERIFY(commands > 0);
    }

    void damagedBytesAreRefused()
    {
        const std::string bytes = toBytes(loadRandomStory(1)->story);
        for (std::size_t at = 0; at < bytes.size(); at += 7) {
            std::string changed = bytes;
            changed[at] ^= 1;
            QVERIFY(!storyFromBytes(changed) && !storyFromBytes(bytes.substr(0, at)));
        }
    }

private:
    /// scripts/check-runtime has the bytes written to a folder, to play them again under the sanitizers.
    static void compare(const StoryPtr &story, const QString &name, std::uint64_t seed, int &commands)
    {
        constexpr int steps = 400;
        const std::string bytes = toBytes(story->story);
        const EditionPtr compiled = editionFromBytes(bytes);
        QVERIFY2(compiled && toBytes(compiled->story) == bytes, qPrintable(name));
        if (const QString folder = qEnvironmentVariable("LATCHKEY_COMPILED_STORIES"); !folder.isEmpty()) {
            QFile file(folder + u'/' + name);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(bytes)) > 0);
        }

        const MonkeyReport fromText = runMonkey(story, seed, steps);
        const MonkeyReport fromBytes = runMonkey(compiled, seed, steps);
        QVERIFY2(fromText.fault.empty(), qPrintable(name + u": "_s + QString::fromStdString(fromText.fault)));
        QVERIFY2(fromText.digest == fromBytes.digest, qPrintable(name));
        commands += fromText.commands;
    }
};

QTEST_GUILESS_MAIN(MonkeyTest)
#include "tst_monkey.moc"
