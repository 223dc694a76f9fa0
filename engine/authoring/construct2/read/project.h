#pragma once

#include "model/value.h"

#include <QColor>
#include <QPolygonF>
#include <QRect>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>
#include <ranges>
#include <vector>

// What an export holds, with its refs resolved and its indexes checked.

namespace latchkey::construct2 {

/// A node of an expression. The kinds have Construct's own numbers.
struct Term
{
    enum class Kind : std::uint8_t {
        Integer,
        Float,
        Text,
        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Power,
        And,
        Or,
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Conditional,
        System,
        Object,
        InstanceVariable,
        Behaviour,
        Variable,
    };

    Kind kind = Kind::Integer;
    double number = 0; ///< Also the index of an instance variable.
    QString text;      ///< Also the name of a variable, or of an entry, such as "Sprite.X".
    int type = -1;
    QString behaviour;
    std::vector<Term> instance; ///< The instance expression, if there is one.
    std::vector<Term> operands;

    [[nodiscard]] bool isNumber() const { return kind == Kind::Integer || kind == Kind::Float; }
    /// The value, if the term is a number literal with or without a minus sign.
    [[nodiscard]] std::optional<double> constant() const
    {
        if (kind == Kind::Negate && operands.front().isNumber())
            return -operands.front().number;
        return isNumber() ? std::optional(number) : std::nullopt;
    }
};

struct Parameter
{
    enum class Kind : std::uint8_t {
        Number,
        Text,
        Audio,
        Combo,
        Object,
        Layer,
        Layout,
        Any,
        Comparison,
        Key,
        InstanceVariable,
        Variable,
        File,
        Variadic,
    };

    Kind kind = Kind::Number;
    std::optional<Term> term;
    int index = 0;
    QString name;
    std::vector<Parameter> rest; ///< Of a variadic.
};

/// A condition or an action.
struct Entry
{
    QString name;  ///< Such as "Sprite.SetX" or "System.Wait".
    int type = -1; ///< -1 for the System object.
    QString behaviour;
    bool inverted = false;
    std::vector<Parameter> parameters;
};

struct Event
{
    enum class Kind : std::uint8_t { Block, Variable, Include, Group };

    Kind kind = Kind::Block;
    QString name; ///< Of the variable, the included sheet or the group.
    Value initial;
    bool isStatic = false;
    bool isConstant = false;
    bool isActive = true;
    bool isOr = false;
    std::vector<Entry> conditions;
    std::vector<Entry> actions;
    std::vector<Event> children;
};

struct EventSheet
{
    QString name;
    std::vector<Event> events;
};

/// Its points are fractions of the frame, from the top left corner.
struct Frame
{
    QString file;
    QRect source; ///< Empty for the whole file.
    double duration = 1;
    QPointF hotspot;
    std::vector<std::pair<QString, QPointF>> imagePoints;
    QPolygonF polygon;
};

struct Animation
{
    QString name;
    double speed = 0;
    bool loops = false;
    double repeats = 1;
    double repeatTo = 0;
    bool pingPong = false;
    std::vector<Frame> frames;
};

struct Behaviour
{
    QString name;
    QString kind; ///< Such as "Fade".
};

/// A list of properties, whose meaning depends on the plugin or behaviour.
struct Properties
{
    std::vector<Value> values;

    [[nodiscard]] double number(std::size_t index) const
    {
        return index < values.size() && !values[index].isText() ? values[index].toNumber() : 0;
    }
    [[nodiscard]] QString text(std::size_t index) const
    {
        return index < values.size() ? QString::fromStdString(values[index].toText()) : QString();
    }
};

[[nodiscard]] inline bool isCollection(const QString &plugin)
{
    return plugin == u"Arr" || plugin == u"Dictionary";
}

/// Whether \a address leads to a host, and not to a file of the export.
[[nodiscard]] inline bool isRemote(const QString &address)
{
    return address.contains(u"//");
}

struct ObjectType
{
    QString plugin;
    bool isInWorld = false;
    bool isGlobal = false;
    std::size_t variableCount = 0;
    QString image;
    std::vector<Animation> animations;
    std::vector<Behaviour> behaviours; ///< Its families', then its own.
    std::vector<int> members;          ///< Of a family.
    std::vector<int> families;
    bool isFamily = false;
    QStringList effects;
    Properties properties; ///< Of a single global object.
};

struct Instance
{
    int type = 0;
    double uid = 0;
    QPointF position;
    QSizeF size;
    double radians = 0;
    double opacity = 1;
    QPointF hotspot;
    bool blends = false;
    QPointF parallax{1, 1}; ///< Of its layer.
    std::vector<Value> variables;
    std::vector<Properties> behaviours;
    Properties properties;
};

struct LayoutLayer
{
    QString name;
    bool visible = true;
    std::optional<QColor> colour; ///< Absent if it is transparent.
    QPointF parallax{1, 1};
    double opacity = 1;
    bool blends = false;
    QStringList effects;
    std::vector<Instance> instances;
};

struct Layout
{
    QString name;
    QSizeF size;
    bool isUnbounded = false; ///< It may scroll beyond its edges.
    QString sheet;
    std::vector<LayoutLayer> layers;
    std::vector<Instance> unplaced; ///< Those that lie on no layer, such as arrays.
    QStringList effects;
};

struct Project
{
    QString name;
    QString firstLayout;
    QSize window;
    QString soundFolder;
    std::vector<ObjectType> types;
    std::vector<Layout> layouts;
    std::vector<EventSheet> sheets;
    QStringList names; ///< Of every plugin, behaviour and entry that it uses.
    int containers = 0;
    double nextUid = 0;
    bool scrolls = false; ///< An action or a behaviour moves the view.
};

} // namespace latchkey::construct2
