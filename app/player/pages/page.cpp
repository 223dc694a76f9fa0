#include "player/pages/page.h"

#include "media/painting/qtgeometry.h"
#include "player/stage/drawingthread.h"
#include "player/tr.h"
#include "player/widgets/scrolling.h"
#include "player/widgets/skin.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMetaMethod>
#include <QPainter>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr double posterWidth = 17;
constexpr double posterMargin = 2.5;
constexpr int sheetWidth = 720;

} // namespace

Page::Page(Form form, Backdrop backdrop, QWidget *parent, std::optional<Point> menuCorner)
    : QWidget(parent)
    , m_form(form)
    , m_backdrop(std::move(backdrop))
    , m_menuCorner(menuCorner)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    // Start drawing now, in parallel with laying out the controls and opening the window.
    drawBackdrop(parent->size());

    auto *middle = new QWidget;
    middle->setMaximumWidth(form == Form::Poster ? em(*this, posterWidth) : sheetWidth);
    m_column = new QVBoxLayout(middle);
    m_column->setContentsMargins({});
    m_column->setSpacing(em(*this, 0.3));

    if (menuCorner) {
        m_column->setContentsMargins(
            QMargins() + std::max(em(*this, 0.5), skinBorder(*this, SkinPart::Panel).value_or(0)));
        m_pane = new ScrollPane(middle, this);
        return;
    }

    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    const int margin = em(*this, form == Form::Poster ? posterMargin : 1);
    grid->setContentsMargins(margin, 24, margin, 24);
    grid->setSpacing(0);
    grid->addWidget(middle, 1, 1);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(2, 5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1000);
    grid->setColumnStretch(2, 1);
    if (form == Form::Poster)
        grid->setColumnStretch(0, 0);

    m_pane = new ScrollPane(content, this);
}

// Drawing must not outlast the application's fonts.
Page::~Page()
{
    m_drawn.waitForFinished();
}

QLabel *Page::makeLabel(const QString &text, const QFont &font, QPalette::ColorRole role)
{
    auto *label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setFont(font);
    label->setForegroundRole(role);
    return label;
}

void Page::addHeading(const QString &text)
{
    setAccessibleName(text);
    m_column->addWidget(makeLabel(text, storyFont(*this, 2.3), QPalette::WindowText));
    m_column->addSpacing(em(*this, 0.3));
}

void Page::addSection(const QString &text)
{
    m_column->addSpacing(em(*this, 0.9));
    // The font's own capitals would leave "ß" as it is.
    m_column->addWidget(makeLabel(text.toUpper(), captionFont(*this), QPalette::Highlight));
}

void Page::addText(const QString &text)
{
    if (text.isEmpty())
        return;
    setAccessibleDescription(text);
    m_column->addWidget(makeLabel(text, storyFont(*this, 1.05), QPalette::WindowText));
}

Button *Page::addButton(const QString &iconName, const QString &label, const std::function<void()> &act)
{
    const bool isFirst = !std::exchange(m_hasButton, true);
    if (isFirst && !m_menuCorner)
        m_column->addSpacing(em(*this, 1));
    const Button::Look onPoster = isFirst ? Button::Look::Primary : Button::Look::Flat;
    auto *button = new Button(iconName, label, m_form == Form::Poster ? onPoster : Button::Look::Raised);
    m_column->addWidget(button, 0, m_form == Form::Poster ? Qt::Alignment() : Qt::AlignLeft);
    connect(button, &Button::clicked, this, act);
    return button;
}

void Page::addBackButton()
{
    addButton(u"left"_s, Tr::tr("Back"), [this] { emit backWanted(); });
}

void Page::focusOn(const QString &name)
{
    QWidget *wanted = name.isEmpty() ? nullptr : findChild<QWidget *>(name);
    const QList<QWidget *> stops = orderTabStops(*this);
    // Prefer a checked option. A focus ring on any other would look like a second selection.
    const auto chosen =
        std::ranges::find_if(stops, [](const QWidget *stop) { return stop->property("checked").toBool(); });
    if (!wanted)
        wanted = chosen == stops.end() ? stops.value(0) : *chosen;
    if (wanted)
        wanted->setFocus();
}

void Page::drawBackdrop(QSize size)
{
    Backdrop::Look look{size * devicePixelRatio(), palette().window().color()};
    if (m_form == Form::Poster) {
        // Over a scene the column is wider, because its shade fades out well beyond the text.
        const double width = posterWidth + (m_backdrop.isPicture() ? 2 * posterMargin : 17);
        look.column = m_menuCorner ? 0 : qRound(em(*this, width) * devicePixelRatio());
    }
    if (std::exchange(m_look, look) == look)
        return;
    m_drawn.waitForFinished();
    m_drawn = drawOnAnotherThread([backdrop = m_backdrop, look] { return backdrop.toImage(look); });
}

void Page::paintEvent(QPaintEvent * /*event*/)
{
    drawBackdrop(size());
    const QImage drawn = m_drawn.result();
    QPainter painter(this);
    painter.drawImage(QRectF(QPointF(), QSizeF(drawn.size()) / devicePixelRatio()), drawn);
    if (m_menuCorner)
        paintCard(painter, m_pane->geometry(), *this);
}

void Page::resizeEvent(QResizeEvent * /*event*/)
{
    if (!m_menuCorner) {
        m_pane->setGeometry(rect());
        return;
    }
    const QSize menu = m_pane->sizeHint().expandedTo({em(*this, 10), 0}).boundedTo(size());
    const QPointF wanted =
        m_backdrop.placement({size() * devicePixelRatio()}).map(toQt(*m_menuCorner)) / devicePixelRatio();
    const auto within = [](double at, int most) { return qRound(std::clamp<double>(at, 0, most)); };
    m_pane->setGeometry(
        {QPoint(within(wanted.x(), width() - menu.width()), within(wanted.y(), height() - menu.height())),
         menu});
}

void Page::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
    if (event->key() == Qt::Key_Escape && isSignalConnected(QMetaMethod::fromSignal(&Page::backWanted))) {
        event->accept();
        emit backWanted();
    }
}

} // namespace latchkey::player
