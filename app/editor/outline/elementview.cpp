#include "editor/outline/elementview.h"

#include <QMimeData>
#include <QPointer>

namespace latchkey::editor {

namespace {

/// Within one process, Qt hands this object to the drop, which can then move the originals.
class ElementData final : public QMimeData
{
public:
    QPointer<Project> project;
    QList<Address> addresses;
};

} // namespace

QMimeData *mimeDataOfSelection(Project &project)
{
    const QList<Address> addresses = selectedElements(project);
    if (addresses.isEmpty())
        return nullptr;
    const Clip clip(*project.story(), addresses);
    auto *data = new ElementData;
    data->project = &project;
    data->addresses = addresses;
    data->setData(Clip::mimeType, clip.toJson());
    data->setText(clip.toText());
    return data;
}

std::optional<Clip> clipIn(const QMimeData *data)
{
    return data ? Clip::fromJson(data->data(Clip::mimeType)) : std::nullopt;
}

void dropElements(Project &project, const QDropEvent &event, const Address &address, Qt::Edges side)
{
    const std::optional<Clip> clip = clipIn(event.mimeData());
    if (!clip)
        return;
    const Document &document = project.story()->document;
    const Tag tag = clip->elements().front().tag;
    Position position{address};
    if (!address.isEmpty() && (side || !placeFor(tag, position))) {
        const Position beside =
            side.testFlag(Qt::TopEdge) ? positionBefore(address) : positionAfter(document, address);
        const auto members = elementsIn(document, address);
        // If it cannot stand beside the row, it goes first into it: on screen, that is the same place.
        position = placeFor(tag, beside)
                       ? beside
                       : Position{address, members.empty() ? Address() : members.front().first};
    }
    const auto *own = dynamic_cast<const ElementData *>(event.mimeData());
    if (own && own->project == &project && event.dropAction() == Qt::MoveAction)
        moveElements(project, own->addresses, position);
    else
        pasteAt(project, *clip, position);
}

} // namespace latchkey::editor
