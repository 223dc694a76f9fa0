#include "support/program.h"

#include <QTest>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// The words that `scripts/test` says to apt-get on a system that has only the package \a installed.
QStringList installationBeside(const QString &installed)
{
    const QString imitation = uR"(
        only=$1
        dpkg-query() { [[ $3 == "$only" ]] && echo installed; }
        exec 3>&1
        apt-get() { echo "$@" >&3; }
        sudo() { "$@"; }
        env() { "${@:2}"; }
        cmake() { :; }
        ctest() { :; }
        source "$0")"_s;
    return runProgram({u"-c"_s, imitation, sourcePath(u"scripts/test"_s), installed}, {}, u"bash"_s)
        .out.simplified()
        .split(u' ');
}

} // namespace

class TestSetup : public QObject
{
    Q_OBJECT

private slots:
    void installsWhatIsMissingAndRemovesNothing()
    {
        const QStringList arguments = installationBeside(u"cmake"_s);
        QVERIFY(arguments.contains(u"qt6-base-dev"));
        QVERIFY(arguments.contains(u"pulseaudio"));
        QVERIFY(!arguments.contains(u"cmake"));
        QCOMPARE(arguments.count(u"--no-remove"), arguments.count(u"install"));
    }

    void leavesADesktopItsSoundServer()
    {
        const QStringList arguments = installationBeside(u"pipewire"_s);
        QVERIFY(arguments.contains(u"qt6-base-dev"));
        QVERIFY(!arguments.contains(u"pulseaudio"));
    }
};

QTEST_GUILESS_MAIN(TestSetup)
#include "tst_setup.moc"
