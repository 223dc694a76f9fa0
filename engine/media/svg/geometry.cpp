#include "media/svg/geometry.h"

#include <QtMath>

#include <array>
#include <charconv>

namespace latchkey::media::svg {

namespace {

/// Reads numbers and letters from a list such as that of a path.
class Scanner
{
public:
    explicit Scanner(QStringView text)
        : m_text(text.toLatin1())
        , m_at(m_text.cbegin())
    {}

    /// The next character that is no separator, or 0 at the end.
    char peek()
    {
        while (m_at != m_text.cend() && (QChar::isSpace(uchar(*m_at)) || *m_at == ',' || *m_at == '+'))
            ++m_at;
        return m_at == m_text.cend() ? '\0' : *m_at;
    }

    char take() { return peek() ? *m_at++ : '\0'; }

    std::optional<double> number()
    {
        peek();
        double value = 0;
        const auto [end, error] = std::from_chars(m_at, m_text.cend(), value);
        if (error != std::errc() || !std::isfinite(value))
            return {};
        m_at = end;
        return value;
    }

    [[nodiscard]] QByteArrayView rest() const { return {m_at, m_text.cend()}; }

private:
    QByteArray m_text;
    const char *m_at;
};

QTransform transformBy(QStringView function, QList<double> values)
{
    const qsizetype count = values.size();
    values.resize(6);
    if (function == u"matrix")
        return {values[0], values[1], values[2], values[3], values[4], values[5]};
    if (function == u"translate")
        return QTransform::fromTranslate(values[0], values[1]);
    if (function == u"scale")
        return QTransform::fromScale(values[0], values[count > 1 ? 1 : 0]);
    if (function == u"rotate")
        return QTransform()
            .translate(values[1], values[2])
            .rotate(values[0])
            .translate(-values[1], -values[2]);
    const double slope = std::tan(qDegreesToRadians(values[0]));
    return QTransform().shear(function == u"skewX" ? slope : 0, function == u"skewY" ? slope : 0);
}

/// Works in the space where the ellipse is the unit circle.
void addArc(QPainterPath &path, QSizeF radii, double degrees, bool isLarge, bool isClockwise, QPointF end)
{
    const QTransform fromUnit =
        QTransform().rotate(degrees).scale(std::abs(radii.width()), std::abs(radii.height()));
    const QLineF chord = fromUnit.inverted().map(QLineF(path.currentPosition(), end));
    if (fromUnit.isInvertible() && chord.length() > 0) {
        const double half = chord.length() / 2;
        const double radius = std::max(1.0, half);
        const double rise = std::sqrt(radius * radius - half * half) * (isLarge == isClockwise ? -1 : 1);
        const QPointF centre = chord.center() + QPointF(-chord.dy(), chord.dx()) * rise / chord.length();
        const double small = 2 * std::asin(half / radius);
        const double sweep = (isLarge ? 2 * M_PI - small : small) * (isClockwise ? 1 : -1);
        const double start = std::atan2(chord.y1() - centre.y(), chord.x1() - centre.x());
        const int steps = qCeil(std::abs(sweep) * 3);
        for (int step = 1; step < steps; ++step) {
            const double angle = start + sweep * step / steps;
            path.lineTo(fromUnit.map(centre + radius * QPointF(std::cos(angle), std::sin(angle))));
        }
    }
    path.lineTo(end);
}

using Arguments = std::array<double, 7>;

std::optional<Arguments> readArguments(Scanner &scanner, char command)
{
    constexpr std::string_view commands = "hvmltqsca";
    constexpr std::array counts = {1, 1, 2, 2, 2, 4, 4, 6, 7};
    const size_t index = commands.find(command);
    if (index == std::string_view::npos)
        return {};
    Arguments arguments{};
    for (int i = 0; i < counts[index]; ++i) {
        const bool isFlag = command == 'a' && (i == 3 || i == 4);
        const std::optional<double> value = isFlag ? scanner.take() - '0' : scanner.number();
        if (!value)
            return {};
        arguments[i] = *value;
    }
    return arguments;
}

/// As far as \a data is valid.
QPainterPath pathOf(QStringView data)
{
    QPainterPath path;
    Scanner scanner(data);
    // The last control point of the segment before, if that was such a curve. A smooth curve mirrors it.
    std::optional<QPointF> cubic;
    std::optional<QPointF> quadratic;
    for (char letter = 0; scanner.peek();) {
        const bool isRepeat = !QChar::isLetter(uchar(scanner.peek()));
        letter = isRepeat ? letter : scanner.take();
        const auto command = char(QChar::toLower(uchar(letter)));
        const QPointF from = path.currentPosition();
        const QPointF smoothCubic = 2 * from - std::exchange(cubic, {}).value_or(from);
        const QPointF smoothQuadratic = 2 * from - std::exchange(quadratic, {}).value_or(from);
        if (command == 'z' && !isRepeat) {
            path.closeSubpath();
            continue;
        }
        const std::optional<Arguments> arguments = readArguments(scanner, command);
        if (!arguments)
            break;
        const Arguments &a = *arguments;
        const QPointF origin = letter == command ? from : QPointF();
        const auto point = [&](int i) { return origin + QPointF(a[i], a[i + 1]); };
        if (command == 'm' && !isRepeat)
            path.moveTo(point(0));
        else if (command == 'h')
            path.lineTo(origin.x() + a[0], from.y());
        else if (command == 'v')
            path.lineTo(from.x(), origin.y() + a[0]);
        else if (command == 'q')
            path.quadTo(quadratic.emplace(point(0)), point(2));
        else if (command == 't')
            path.quadTo(quadratic.emplace(smoothQuadratic), point(0));
        else if (command == 'c')
            path.cubicTo(point(0), cubic.emplace(point(2)), point(4));
        else if (command == 's')
            path.cubicTo(smoothCubic, cubic.emplace(point(0)), point(2));
        else if (command == 'a')
            addArc(path, {a[0], a[1]}, a[2], a[3] != 0, a[4] != 0, point(5));
        else
            path.lineTo(point(0));
    }
    return path;
}

} // namespace

QList<double> numbersIn(QStringView text)
{
    QList<double> numbers;
    for (Scanner scanner(text); scanner.peek();) {
        if (const std::optional<double> number = scanner.number())
            numbers += *number;
        else
            scanner.take();
    }
    return numbers;
}

QString spelled(double number)
{
    return QString::number(number, 'g', 12);
}

std::optional<double> toLength(QStringView text, double whole)
{
    if (text.isEmpty())
        return {};
    constexpr double inch = 96;
    const auto units = std::to_array<std::pair<const char *, double>>({{"", 1},
                                                                       {"px", 1},
                                                                       {"%", whole / 100},
                                                                       {"in", inch},
                                                                       {"cm", inch / 2.54},
                                                                       {"mm", inch / 25.4},
                                                                       {"pt", inch / 72},
                                                                       {"pc", inch / 6},
                                                                       {"em", 16},
                                                                       {"ex", 8}});
    Scanner scanner(text);
    const std::optional<double> number = scanner.number();
    for (const auto &[unit, pixels] : units) {
        if (number && scanner.rest().compare(unit, Qt::CaseInsensitive) == 0)
            return *number * pixels;
    }
    return {};
}

QTransform transformOf(const Element &element)
{
    const QString text = element.property(element.name == u"pattern" ? u"patternTransform" : u"transform");
    QTransform transform;
    for (const QStringView call : text.tokenize(u')', Qt::SkipEmptyParts)) {
        const qsizetype bracket = call.indexOf(u'(');
        const QStringView function = call.left(bracket);
        transform =
            transformBy(function.mid(function.indexOf(u',') + 1).trimmed(), numbersIn(call.mid(bracket + 1)))
            * transform;
    }
    return transform;
}

QString spelled(const QTransform &transform)
{
    return QStringLiteral("matrix(%1,%2,%3,%4,%5,%6)")
        .arg(spelled(transform.m11()), spelled(transform.m12()), spelled(transform.m21()),
             spelled(transform.m22()), spelled(transform.dx()), spelled(transform.dy()));
}

bool rotates(const QTransform &transform)
{
    return transform.m12() != 0 || transform.m21() != 0;
}

double scaleOf(const QTransform &transform)
{
    return std::sqrt(std::abs(transform.determinant()));
}

QRectF viewBoxOf(const Element &element)
{
    const QList<double> box = numbersIn(element.attribute(u"viewBox"));
    return box.size() == 4 ? QRectF(box[0], box[1], box[2], box[3]) : QRectF();
}

QSizeF viewportWithin(const Element &element, QSizeF outer)
{
    if (const QRectF box = viewBoxOf(element); !box.isEmpty())
        return box.size();
    return element.name == u"svg" ? rectOf(element, outer, {{}, outer}).size() : outer;
}

QTransform viewBoxTransform(const Element &element, QSizeF size)
{
    const QRectF box = viewBoxOf(element);
    if (box.isEmpty())
        return {};
    const QString aspect = element.attribute(u"preserveAspectRatio");
    const QSizeF fitted = box.size().scaled(size, aspect == u"none"           ? Qt::IgnoreAspectRatio
                                                  : aspect.endsWith(u"slice") ? Qt::KeepAspectRatioByExpanding
                                                                              : Qt::KeepAspectRatio);
    return QTransform::fromScale(fitted.width() / box.width(), fitted.height() / box.height())
        .translate(-box.x(), -box.y());
}

QRectF rectOf(const Element &element, QSizeF viewport, const QRectF &fallback)
{
    return {toLength(element.property(u"x"), viewport.width()).value_or(fallback.x()),
            toLength(element.property(u"y"), viewport.height()).value_or(fallback.y()),
            toLength(element.property(u"width"), viewport.width()).value_or(fallback.width()),
            toLength(element.property(u"height"), viewport.height()).value_or(fallback.height())};
}

QPainterPath outlineOf(const Element &element, QSizeF viewport)
{
    const auto pointAt = [&](QStringView x, QStringView y) {
        return QPointF(toLength(element.property(x), viewport.width()).value_or(0),
                       toLength(element.property(y), viewport.height()).value_or(0));
    };
    QPainterPath path;
    if (element.name == u"path") {
        path = pathOf(element.attribute(u"d"));
    } else if (element.name == u"polygon" || element.name == u"polyline") {
        path = pathOf(QString(u'M' + element.attribute(u"points")));
    } else if (element.name == u"rect") {
        path.addRect(rectOf(element, viewport));
    } else if (element.name == u"line") {
        path.addPolygon(QList{pointAt(u"x1", u"y1"), pointAt(u"x2", u"y2")});
    } else if (element.name == u"circle" || element.name == u"ellipse") {
        const QPointF radii = element.name == u"circle" ? pointAt(u"r", u"r") : pointAt(u"rx", u"ry");
        path.addEllipse(pointAt(u"cx", u"cy"), radii.x(), radii.y());
    }
    return path;
}

} // namespace latchkey::media::svg
