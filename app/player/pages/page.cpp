#include "player/pages/page.h"

#include "player/shell/snapshot.h"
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
constexpr int sheetWidth = 720;

QRect centred(QSize size, QSize room)
{
    return {QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
}

bool isCalmerAtTheRight(const QImage &image)
{
    const auto detailFrom = [&](int left) {
        int sum = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = left + 1; x < left + image.width() * 2 / 5; ++x)
                sum += std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(x - 1, y)));
        }
        return sum;
    };
    return detailFrom(image.width() * 3 / 5) < detailFrom(0);
}

} // namespace

Page::Page(Form form, Backdrop backdrop, QWidget *parent)
    : QWidget(parent)
    , m_form(form)
    , m_backdrop(std::move(backdrop))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    if (m_backdrop.moment) {
        m_stage = Stage(m_backdrop.moment.story->file.files);
        m_miniature = snapshot(m_stage, m_backdrop.moment, {40, 40}, m_backdrop.picture);
    }
    auto *middle = new QWidget;
    middle->setMaximumWidth(form == Form::Poster ? em(*this, posterWidth) : sheetWidth);
    m_column = new QVBoxLayout(middle);
    m_column->setContentsMargins({});
    m_column->setSpacing(em(*this, 0.3));

    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    const int margin = em(*this, form == Form::Poster ? 2.5 : 1);
    grid->setContentsMargins(margin, 24, margin, 24);
    grid->setSpacing(0);
    grid->addWidget(middle, 1, 1);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(2, 5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1000);
    grid->setColumnStretch(2, 1);
    if (form == Form::Poster)
        grid->setColumnStretch(!m_backdrop.picture.empty() && isCalmerAtTheRight(m_miniature) ? 2 : 0, 0);

    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(new ScrollPane(content));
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
    if (isFirst)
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
    // On any other option, the focus would look like a second choice.
    const auto chosen =
        std::ranges::find_if(stops, [](const QWidget *stop) { return stop->property("checked").toBool(); });
    if (!wanted)
        wanted = chosen == stops.end() ? stops.value(0) : *chosen;
    if (wanted)
        wanted->setFocus();
}

QImage Page::drawBackdrop(QSize pixels) const
{
    const QColor panel = palette().window().color();
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.fillRect(image.rect(), panel);
    if (!m_backdrop.moment)
        return image;

    // A picture of nearly the window's shape fills it; any other is shown whole, over a blurred copy.
    const QSize covering = m_miniature.size().scaled(pixels, Qt::KeepAspectRatioByExpanding);
    const bool fills = m_form == Form::Poster && covering.boundedTo(pixels * 1.4) == covering;
    if (!fills) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(centred(covering, pixels),
                          m_miniature.scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        painter.fillRect(image.rect(), withAlpha(panel, 0.86));
    }
    if (m_form == Form::Sheet)
        return image;

    const QImage sharp =
        snapshot(m_stage, m_backdrop.moment, fills ? covering * 1.05 : pixels, m_backdrop.picture);
    painter.drawImage(centred(sharp.size(), pixels).topLeft(), sharp);
    const QWidget *words = m_column->parentWidget();
    const bool isAtTheRight = words->mapTo(this, words->rect().center()).x() > width() / 2;
    const double edge = isAtTheRight ? pixels.width() : 0;
    const double depth = em(*this, posterWidth + 17) * devicePixelRatio();
    QLinearGradient shade(edge, 0, isAtTheRight ? edge - depth : depth, 0);
    shade.setStops({{0, withAlpha(panel, 0.94)},
                    {0.5, withAlpha(panel, 0.8)},
                    {0.8, withAlpha(panel, 0.25)},
                    {1, withAlpha(panel, 0)}});
    painter.fillRect(QRectF(isAtTheRight ? edge - depth : 0, 0, depth, pixels.height()), shade);
    return image;
}

void Page::paintEvent(QPaintEvent * /*event*/)
{
    if (const QSize pixels = size() * devicePixelRatio(); m_drawn.size() != pixels) {
        m_drawn = drawBackdrop(pixels);
        m_drawn.setDevicePixelRatio(devicePixelRatio());
    }
    QPainter(this).drawImage(0, 0, m_drawn);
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
