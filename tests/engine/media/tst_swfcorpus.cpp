#include "media/files/folderfiles.h"
#include "media/mediasupport.h"
#include "support/paths.h"
#include "support/results.h"

#include <QLoggingCategory>
#include <QPainter>
#include <QRegularExpression>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

QImage onWhite(const QImage &image)
{
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(0, 0, image);
    return flat;
}

/// The percentage of pixels where, after a blur of 3 by 3, a channel differs by more than 32.
double unlikeness(const QImage &first, const QImage &second)
{
    const QImage a = onWhite(first);
    const QImage b = onWhite(second);
    const uchar *bytesOfA = a.constBits();
    const uchar *bytesOfB = b.constBits();
    const int width = a.width();
    const int height = a.height();
    const auto differs = [&](int x, int y, int channel) {
        int sum = 0;
        for (const int row : {y - (y > 0), y, y + (y < height - 1)}) {
            for (const int column : {x - (x > 0), x, x + (x < width - 1)}) {
                const int byte = (row * width + column) * 4 + channel;
                sum += bytesOfA[byte] - bytesOfB[byte];
            }
        }
        return std::abs(sum) > 9 * 32;
    };
    int count = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            count += differs(x, y, 0) || differs(x, y, 1) || differs(x, y, 2);
    }
    return 100.0 * count / (width * height);
}

} // namespace

class SwfCorpusTest : public QObject
{
    Q_OBJECT

    FolderFiles m_files{sharedPath("swf")};

    void addRows(const QString &suffix)
    {
        QTest::addColumn<QString>("path");
        const QStringList paths = (m_files.list("pictures") + m_files.list("sounds")).filter(suffix);
        QVERIFY(!paths.isEmpty());
        for (const QString &path : paths)
            QTest::newRow(qPrintable(path)) << path;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED();
        QLoggingCategory::setFilterRules("qt.gui.imageio.*=false");
    }

    void measuresUnlikeness()
    {
        QCOMPARE(unlikeness(stripes({Qt::white, Qt::red}), stripes({Qt::transparent, QColor(230, 20, 20)})),
                 0);
        QCOMPARE(unlikeness(stripes({Qt::white, Qt::red}), stripes({Qt::white, Qt::blue})), 55);
    }

    void drawsLikeTheReference_data() { addRows(".png"); }
    void drawsLikeTheReference()
    {
        QFETCH(QString, path);
        const int frame = QRegularExpression("\\.frame(\\d+)").match(path).captured(1).toInt();
        const auto picture = loadPicture(m_files, path.section('.', 0, 0) + ".swf");
        VERIFY_SUCCEEDS(picture);
        QCOMPARE((*picture)->warnings(), QStringList());
        const QImage ours = (*picture)->toImage(std::max(0, frame - 1));
        const QImage reference = QImage::fromData(*m_files.read(path));
        QCOMPARE(ours.size(), reference.size());
        QCOMPARE_LE(unlikeness(ours, reference), 2.0);
    }

    void soundsLikeTheReference_data() { addRows(".wav"); }
    void soundsLikeTheReference()
    {
        QFETCH(QString, path);
        const Result<Sound> ours = loadSound(m_files, path.chopped(3) + "swf");
        VERIFY_SUCCEEDS(ours);
        const Sound reference = loadSound(m_files, path).value();
        QCOMPARE(ours->rate, reference.rate);
        QCOMPARE(ours->channels, reference.channels);
        const int rounding = path.contains("mp3") ? 1 : 0; // No two MP3 decoders round alike.
        QVERIFY(std::ranges::equal(ours->samples, reference.samples,
                                   [&](int a, int b) { return std::abs(a - b) <= rounding; }));
    }

    /// LATCHKEY_CUTS sets how many copies of each file are tried.
    void survivesBeingCutOff_data() { addRows(".swf"); }
    void survivesBeingCutOff()
    {
        QFETCH(QString, path);
        const QByteArray content = *m_files.read(path);
        const int cuts = std::max(12, qEnvironmentVariableIntValue("LATCHKEY_CUTS"));
        for (qsizetype size = content.size() - 1; size >= 0; size -= content.size() / cuts + 1) {
            const auto picture = pictureOf(content.left(size));
            QVERIFY(picture ? !(*picture)->toImage().isNull() : picture.error().contains("\"art\""));
            const Result<Sound> sound = soundOf(content.left(size));
            QVERIFY(sound ? sound->samples.size() % sound->channels == 0 : sound.error().contains("\"art\""));
        }
    }
};

QTEST_MAIN(SwfCorpusTest)
#include "tst_swfcorpus.moc"
