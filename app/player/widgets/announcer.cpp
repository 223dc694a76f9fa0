#include "player/widgets/announcer.h"

#include <QAccessibleObject>
#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace latchkey::player {

using namespace std::chrono_literals;

namespace {

/// Orca speaks a notification that is shown. Qt 6.4 does not pass alerts on, and has no announcements.
class Notification final : public QAccessibleObject
{
public:
    Notification(QObject *object, QString text)
        : QAccessibleObject(object)
        , m_text(std::move(text))
    {}

    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Notification; }
    [[nodiscard]] QAccessible::State state() const override { return {}; }
    [[nodiscard]] QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name ? m_text : QString();
    }
    [[nodiscard]] QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }
    [[nodiscard]] QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

private:
    QString m_text;
};

/// Holds a window's announcements back, because a screen reader breaks off when the focus moves.
class Announcer final : public QObject
{
    Q_OBJECT

public:
    explicit Announcer(QWidget &window)
        : QObject(&window)
        , m_window(window)
    {
        m_rest.setSingleShot(true);
        m_rest.setInterval(150ms);
        connect(&m_rest, &QTimer::timeout, this, &Announcer::release);
        connect(qApp, &QApplication::focusChanged, this, [this] {
            if (!m_texts.isEmpty())
                m_rest.start();
        });
    }

    void add(const QString &text)
    {
        constexpr qsizetype mostHeldBack = 20;
        m_texts += text;
        m_texts = m_texts.last(std::min(m_texts.size(), mostHeldBack));
        if (!m_rest.isActive())
            m_rest.start();
    }

private:
    void release()
    {
        if (!m_window.isActiveWindow())
            return;
        // The screen reader asks for the text some time after the event, so each has an object of its own.
        auto *object = new QObject(&m_window);
        QTimer::singleShot(1min, object, &QObject::deleteLater);
        auto *notification = new Notification(object, std::exchange(m_texts, {}).join(u'\n'));
        QAccessible::registerAccessibleInterface(notification);
        QAccessibleEvent shown(notification, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&shown);
    }

    QWidget &m_window;
    QStringList m_texts;
    QTimer m_rest;
};

} // namespace

void announce(QWidget &source, const QString &text)
{
    QWidget &window = *source.window();
    auto *announcer = window.findChild<Announcer *>({}, Qt::FindDirectChildrenOnly);
    (announcer ? announcer : new Announcer(window))->add(text);
}

} // namespace latchkey::player

#include "announcer.moc"
