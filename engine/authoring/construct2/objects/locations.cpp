#include "construct2/objects/locations.h"

#include "construct2/events/formula.h"
#include "construct2/objects/objects.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

class LocationWriter
{
public:
    LocationWriter(Conversion &conversion, const Layout &layout)
        : m_conversion(conversion)
        , m_layout(layout)
    {}

    [[nodiscard]] Node write(const QString &usualSheet);

private:
    void addLayer(const LayoutLayer &layer, bool isBackground);
    void setParallax(Node &layer, QPointF parallax);
    void add(Node thing);

    Conversion &m_conversion;
    const Layout &m_layout;
    NamePool m_ids;
    Nodes m_layers;
    Nodes m_items;
    Nodes m_labels;
    int m_z = 0;
    bool m_afterLabel = false;
};

Node LocationWriter::write(const QString &usualSheet)
{
    const LayoutLayer *bottom = m_layout.layers.empty() ? nullptr : &m_layout.layers.front();
    const bool coloursAll = bottom && bottom->colour && bottom->visible && bottom->opacity == 1;
    for (const LayoutLayer &layer : m_layout.layers)
        addLayer(layer, coloursAll && &layer == bottom);

    const QString sheet = m_conversion.catalogue.sheet(m_layout.sheet);
    Node location = element(
        Tag::Location, {{u"id", m_conversion.catalogue.idOf(&m_layout)},
                        {u"name", proseOf(m_layout.name)},
                        {u"background", m_conversion.assets.plain(coloursAll ? *bottom->colour : Qt::black)},
                        {u"sheet", sheet.isEmpty() ? usualSheet : sheet},
                        {u"fresh", u"1"_s}});
    location.commentsBefore = effectMarks(m_conversion, m_layout.effects);
    addContainer(location, Tag::Layers, std::move(m_layers));
    addContainer(location, Tag::WorldItems, std::move(m_items));
    addContainer(location, Tag::Labels, std::move(m_labels));
    return location;
}

void LocationWriter::addLayer(const LayoutLayer &layer, bool isBackground)
{
    m_z = 0;
    m_afterLabel = false;
    if (layer.colour && !isBackground) {
        const QSize window = m_conversion.project.window.expandedTo(
            m_conversion.project.scrolls ? m_layout.size.toSize() : QSize());
        add(element(Tag::WorldItem, {{u"id", m_ids.take(u"layer-colour"_s)},
                                     {u"picture", m_conversion.assets.plain(*layer.colour)},
                                     {u"width", QString::number(window.width())},
                                     {u"height", QString::number(window.height())},
                                     {u"secret", u"1"_s}}));
    }
    // No prototype's id has a dash, so an instance's id cannot shadow one.
    for (const Instance &instance : layer.instances)
        add(writeInstance(
            m_conversion, instance,
            m_ids.take(m_conversion.catalogue.kind(instance.type).id + u'-' + numberText(instance.uid))));

    m_layers.push_back(
        element(Tag::Layer, {{u"id", layer.name.trimmed().isEmpty() ? u"unnamed"_s : layer.name},
                             {u"visible", layer.visible ? QString() : u"0"_s},
                             {u"opacity", layer.opacity == 1 ? QString() : numberText(layer.opacity, 4)}}));
    m_layers.back().commentsBefore = effectMarks(m_conversion, layer.effects, layer.blends);
    if (m_conversion.project.scrolls)
        setParallax(m_layers.back(), layer.parallax);
}

/// A story's layer has one parallax for both axes, so only an axis along which the layout scrolls may decide.
void LocationWriter::setParallax(Node &layer, QPointF parallax)
{
    const QSizeF room = m_layout.size - m_conversion.project.window;
    const bool scrollsAcross = m_layout.isUnbounded || room.width() > 0;
    const bool scrollsDown = m_layout.isUnbounded || room.height() > 0;
    if (scrollsAcross && scrollsDown && parallax.x() != parallax.y())
        layer.commentsBefore += m_conversion.lacks(u"System.UnevenParallax"_s);
    if (const double share = scrollsAcross ? parallax.x() : parallax.y(); share != 1)
        setAttribute(layer, u"parallax", numberText(share, 4));
}

/// A label is drawn above the items with the same `z`, so `z` only has to increase for an item that follows a
/// label.
void LocationWriter::add(Node thing)
{
    const bool isLabel = thing.tag == Tag::Label;
    m_z += std::exchange(m_afterLabel, isLabel) && !isLabel ? 1 : 0;
    setAttribute(thing, u"layer",
                 m_layers.empty() && !m_conversion.project.scrolls ? QString()
                                                                   : QString::number(m_layers.size()));
    setAttribute(thing, u"z", m_z == 0 ? QString() : QString::number(m_z));
    (isLabel ? m_labels : m_items).push_back(std::move(thing));
}

} // namespace

Nodes writeLocations(Conversion &conversion, const QString &usualSheet)
{
    Nodes locations;
    for (const Layout &layout : conversion.project.layouts)
        locations.push_back(LocationWriter(conversion, layout).write(usualSheet));
    return locations;
}

} // namespace latchkey::construct2
