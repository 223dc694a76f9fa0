#include "player/rig.h"
#include "support/inn.h"

#include <QGuiApplication>
#include <QScreen>
#include <QTemporaryFile>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

/// Runs on two screens, of which the second has twice the pixel density.
class TestDensity : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        static QTemporaryFile screens;
        if (!screens.open())
            qFatal("%s", qPrintable(screens.errorString()));
        screens.write(R"({"screens": [
            {"name": "plain", "x": 0, "y": 0, "width": 1200, "height": 900, "logicalDpi": 96},
            {"name": "dense", "x": 1200, "y": 0, "width": 3400, "height": 1600, "logicalDpi": 192}]})");
        screens.close();
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + QFile::encodeName(screens.fileName()));
    }

private slots:
    void drawingAndHitsFollowTheScreen()
    {
        const Home home;
        Rig rig(room("<hitboxes><hitbox id='all' x='-900' y='-900' width='2600' height='2400'/></hitboxes>"
                     "<worlditems><worlditem id='box' x='700' y='500' picture='red.svg'/></worlditems>"));
        QCOMPARE(rig.window.devicePixelRatio(), 1);
        QCOMPARE(rig.colourAt({704, 504}), Qt::red);

        const QScreen *dense = QGuiApplication::screenAt({1300, 100});
        rig.window.setGeometry(1250, 50, 1000, 700);
        QTRY_COMPARE(rig.window.devicePixelRatio(), 2);
        rig.key(Qt::Key_F11);
        QTRY_COMPARE(rig.window.size(), dense->size());

        // A picture that was only magnified would blend over more than one pixel at its edge.
        const QImage edge = rig.window.grab({rig.at(QPointF(696, 530)), rig.at(QPointF(704, 530))}).toImage();
        int blended = 0;
        for (int x = 0; x < edge.width(); ++x)
            blended += edge.pixelColor(x, 0) != Qt::red && edge.pixelColor(x, 0) != Qt::blue ? 1 : 0;
        QCOMPARE(edge.pixelColor(0, 0), Qt::blue);
        QCOMPARE(edge.pixelColor(edge.width() - 1, 0), Qt::red);
        QVERIFY(blended <= 1);

        rig.click(rig.at(QPointF(704, 504)));
        rig.click(rig.at(QPointF(696, 496)));
        rig.click(rig.part<StageView>().mapTo(&rig.window, QPoint(3, 3)));
        QCOMPARE(rig.commands, (QStringList{u"click box"_s, u"click all"_s}));
    }
};

QTEST_MAIN(TestDensity)
#include "tst_density.moc"
