#include "driver.h"

#include "editor/outline/elementview.h"
#include "player/playwidget.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

template <typename Object>
Object *required(Object *found, const QString &name)
{
    if (!found)
        qFatal("The window has no '%s'.", qPrintable(name));
    return found;
}

template <typename Object, typename Test>
Object *findIn(const QObject &parent, const QString &name, Test fits)
{
    const QList<Object *> all = parent.findChildren<Object *>();
    const auto found = std::ranges::find_if(all, fits);
    return required(found == all.end() ? nullptr : *found, name);
}

QString plain(QString text)
{
    return text.remove(u'&').remove(u'…');
}

QWidget *keyTarget()
{
    QWidget *popup = QApplication::activePopupWidget();
    return required(popup ? popup : QApplication::focusWidget(), u"focus"_s);
}

/// Row by row, without the cells that are empty or hidden.
QModelIndexList cellsOf(const QAbstractItemView &view, const QModelIndex &parent = {})
{
    const bool isTree = qobject_cast<const QTreeWidget *>(&view) != nullptr;
    QModelIndexList cells;
    for (int row = 0; row < view.model()->rowCount(parent); ++row) {
        const int columns =
            isTree || qobject_cast<const QListView *>(&view) ? 1 : view.model()->columnCount(parent);
        for (int column = 0; column < columns; ++column) {
            if (const QModelIndex cell = view.model()->index(row, column, parent);
                !cell.data().toString().isEmpty())
                cells += cell;
        }
        if (isTree)
            cells += cellsOf(view, view.model()->index(row, 0, parent));
    }
    return cells;
}

QModelIndex cellWith(const QAbstractItemView &view, const QString &text)
{
    const QModelIndexList cells = cellsOf(view);
    const auto found = std::ranges::find_if(
        cells, [&](const QModelIndex &cell) { return cell.data().toString().startsWith(text); });
    return *required(found == cells.end() ? nullptr : &*found, text);
}

} // namespace

void useScratchSettings()
{
    static const ScratchFolder home;
    qputenv("XDG_DATA_HOME", home.path(u"data"_s).toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path(u"config"_s).toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

QByteArray smallStory()
{
    return R"(<story>
  <!-- Laid out by hand. -->
  <variables><variable id="knocks" value="0"/></variables>

  <locations>
    <location id="hall"   name="Hall">
      <hitboxes>
        <hitbox id = 'door'  x='300' y='100'
                width='100' height='200' eventClick='leave'><name>Door</name></hitbox>
      </hitboxes>
      <worlditems>
        <worlditem id="key" x="100" y="400" take="1"/>
        <worlditem id="ghost" x="600" y="400" visible="0"/>
      </worlditems>

      <events>
        <leave>
          <set variable="knocks">knocks + 1</set>
          <requireInventoryItem falseMSG="Locked.">key</requireInventoryItem>
          <goto>yard</goto>
        </leave>
      </events>
    </location>
    <location id="yard" name="Yrad">
      <hitboxes><hitbox id="gate" x="10" y="10" width="90" height="90" eventClick="out"/></hitboxes>
      <events><out><require>has('key')</require><endGame>Free.</endGame></out></events>
    </location>
  </locations>
</story>
)";
}

QByteArray squareSvg(const QByteArray &colour, int side)
{
    const QByteArray size =
        "width='" + QByteArray::number(side) + "' height='" + QByteArray::number(side) + "'";
    return "<svg xmlns='http://www.w3.org/2000/svg' " + size + "><rect " + size + " fill='" + colour
           + "'/></svg>";
}

Driver::Driver(const QString &storyPath)
    : m_project(StoryFile::open(storyPath).value())
{
    QObject::connect(&m_answering, &QTimer::timeout, [this] { answerDialog(); });
    m_answering.start(10);
    m_window.resize(1500, 950);
    m_window.show();
}

Driver::~Driver() = default;

QString Driver::text(const QString &path)
{
    return m_project.document().text(path.isEmpty() ? m_project.document().file().mainPath : path);
}

QString Driver::selected() const
{
    const editor::Address &address = m_project.selection();
    return address.isEmpty() || address.last().id.isEmpty() ? specOf(editor::tagAt(address)).name
                                                            : address.last().id;
}

QWidget *Driver::control(const QString &name)
{
    settle();
    const auto fits = [&](QWidget *widget) {
        return widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name)
               && !widget->inherits("QDockWidget");
    };
    if (std::ranges::none_of(m_window.findChildren<QWidget *>(), fits))
        unfoldProperties();
    return findIn<QWidget>(m_window, name, fits);
}

void Driver::unfoldProperties()
{
    for (QToolButton *heading : m_window.findChildren<QToolButton *>()) {
        if (heading->accessibleDescription() == u"Folded")
            heading->click();
    }
    settle();
}

QGraphicsView *Driver::scene()
{
    return qobject_cast<QGraphicsView *>(control(u"Scene"_s));
}

QPlainTextEdit *Driver::source()
{
    settle();
    return findIn<QPlainTextEdit>(m_window, u"source"_s, [](QWidget *edit) {
        return edit->isVisible() && edit->accessibleName().startsWith(u"Source of");
    });
}

PlayWidget *Driver::player() const
{
    return m_window.findChild<PlayWidget *>();
}

QStringList Driver::rows(const QString &list) const
{
    auto *view = findIn<QAbstractItemView>(m_window, list,
                                           [&](QWidget *widget) { return widget->accessibleName() == list; });
    QStringList texts;
    for (const QModelIndex &cell : cellsOf(*view))
        texts += cell.data().toString();
    return texts;
}

bool Driver::says(const QString &words) const
{
    return std::ranges::any_of(m_window.findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(words);
    });
}

QStringList Driver::choices(const QString &property)
{
    auto *box = required(qobject_cast<QComboBox *>(control(property)), property);
    box->setFocus();
    QStringList texts;
    for (int row = 0; row < box->count(); ++row)
        texts += box->itemText(row);
    return texts;
}

void Driver::trigger(const QString &text)
{
    settle();
    findIn<QAction>(m_window, text, [&](QAction *action) {
        return action->isEnabled() && plain(action->text()) == text && !action->isSeparator()
               && !action->parent()->inherits("QDockWidget") && !action->parent()->inherits("QToolBar")
               && !action->parent()->inherits("QMenu");
    })->trigger();
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!QApplication::focusWidget())
        settle();
    QTest::keyClick(keyTarget(), key, modifiers);
    settle();
}

void Driver::type(const QString &text)
{
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, keyTarget(), Qt::Key_unknown, QString(character), Qt::NoModifier);
    settle();
}

void Driver::clickButton(const QString &name)
{
    settle();
    auto *button = findIn<QAbstractButton>(m_window, name, [&](QAbstractButton *candidate) {
        return candidate->isVisible() && plain(candidate->text()) == name;
    });
    QTest::mouseClick(button, Qt::LeftButton);
    settle();
}

void Driver::clickRow(const QString &list, const QString &text, Qt::KeyboardModifiers modifiers)
{
    auto *view = required(qobject_cast<QAbstractItemView *>(control(list)), list);
    view->setFocus();
    const QModelIndex cell = cellWith(*view, text);
    view->scrollTo(cell);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(cell).center());
    settle();
}

// A real drag would wait in a loop of its own for the pointer.
void Driver::dragSelectionTo(const QString &list, const QString &text, double height, Qt::DropAction action)
{
    auto *view = required(qobject_cast<QAbstractItemView *>(control(list)), list);
    const QRect cell = view->visualRect(cellWith(*view, text));
    const QPoint point(cell.center().x(), cell.top() + qRound((cell.height() - 1) * height));
    const std::unique_ptr<QMimeData> data(editor::mimeDataOfSelection(m_project));
    QDragEnterEvent enter(point, action, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, action, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, action, data.get(), Qt::LeftButton, {});
    for (QDropEvent *event : std::initializer_list<QDropEvent *>{&enter, &move, &drop}) {
        QApplication::sendEvent(view->viewport(), event);
        if (!event->isAccepted())
            qFatal("'%s' takes no drop.", qPrintable(text));
    }
    settle();
}

void Driver::typeLines(const QStringList &lines)
{
    for (const QString &line : lines) {
        type(line);
        press(Qt::Key_Return);
    }
}

void Driver::enter(const QString &property, const QString &value)
{
    QWidget *input = control(property);
    input->setFocus();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(input, Qt::Key_Backspace);
    type(value);
    press(Qt::Key_Return);
}

void Driver::hover(QPointF point)
{
    sendMouse(QEvent::MouseMove, point);
    settle();
}

void Driver::click(QPointF point, Qt::KeyboardModifiers modifiers)
{
    drag(point, point, modifiers);
}

void Driver::doubleClick(QPointF point)
{
    click(point);
    sendMouse(QEvent::MouseButtonDblClick, point);
    sendMouse(QEvent::MouseButtonRelease, point);
    settle();
}

void Driver::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    scene()->setFocus();
    sendMouse(QEvent::MouseButtonPress, from, modifiers);
    sendMouse(QEvent::MouseMove, to, modifiers);
    sendMouse(QEvent::MouseButtonRelease, to, modifiers);
    settle();
}

// QTest would round the point to a pixel of the screen.
void Driver::sendMouse(QEvent::Type type, QPointF point, Qt::KeyboardModifiers modifiers)
{
    QGraphicsView *view = scene();
    const QPointF position = view->viewportTransform().map(point);
    QMouseEvent event(type, position, view->viewport()->mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QApplication::sendEvent(view->viewport(), &event);
}

void Driver::drop(const QString &file, QPointF point)
{
    QGraphicsView *view = scene();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    const QPointF position = view->viewportTransform().map(point);
    QDragEnterEvent enter(position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(view->viewport(), &enter);
    QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(view->viewport(), &drop);
    settle();
}

void Driver::placeCursorAfter(const QString &text)
{
    QPlainTextEdit *edit = source();
    const qsizetype found = edit->toPlainText().indexOf(text);
    QTextCursor cursor = required(found < 0 ? nullptr : edit, text)->textCursor();
    cursor.setPosition(static_cast<int>(found + text.size()));
    edit->setFocus();
    edit->setTextCursor(cursor);
    settle();
}

void Driver::willType(const QString &text)
{
    m_answers.enqueue([text](QWidget *dialog) {
        auto *line = findIn<QLineEdit>(*dialog, u"line"_s, &QWidget::isVisible);
        line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void Driver::willClick(const QString &button)
{
    m_answers.enqueue([button](QWidget *dialog) {
        findIn<QAbstractButton>(*dialog, button, [&](QAbstractButton *candidate) {
            return plain(candidate->text()) == button;
        })->click();
    });
}

void Driver::answerDialog()
{
    QWidget *dialog = QApplication::activeModalWidget();
    if (!dialog || dialog->inherits("QProgressDialog"))
        return;
    m_dialogs += dialog->windowTitle();
    if (m_answers.isEmpty())
        dialog->close();
    else
        m_answers.dequeue()(dialog);
}

void Driver::settle()
{
    QCoreApplication::processEvents();
    if (m_window.isVisible() && !m_window.isActiveWindow())
        m_window.activateWindow();
    if (!QTest::qWaitFor(
            [this] { return m_project.isCurrent() && (m_window.isActiveWindow() || !m_window.isVisible()); },
            60'000))
        qFatal("The window does not catch up.");
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace latchkey::test
