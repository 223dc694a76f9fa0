#include <QCoreApplication>
#include <QGenericPlugin>

#include <cstdio>

/// Prints a line once a window has been painted. Qt loads it into any program that is given `-plugin
/// paintprobe`.
class PaintProbe : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "paintprobe.json")

public:
    QObject *create(const QString & /*key*/, const QString & /*specification*/) override
    {
        qApp->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        qApp->removeEventFilter(this);
        // Queued, so that the whole window is painted and flushed first.
        const auto tell = [] {
            std::puts("painted");
            std::fflush(stdout);
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        return false;
    }
};

#include "paintprobe.moc"
