#pragma once

#include "editor/project/edits.h"
#include "media/painting/qtgeometry.h"
#include "media/painting/storypictures.h"
#include "scene/scene.h"

#include <QSet>

namespace latchkey::editor {

/// All about a thing that the scene lets the author drag.
struct Geometry
{
    QRectF box; ///< Its x, y, width and height, as written: a size may be 0.
    double scale = 1;
    QPointF origin;    ///< Where x and y lie, as fractions of the size.
    QPolygonF corners; ///< Relative to x and y.

    [[nodiscard]] QPointF topLeft() const;

    /// The attributes that must be set to get here from \a before.
    [[nodiscard]] Values changesFrom(const Geometry &before) const;
};

/// \a number as an attribute has it.
[[nodiscard]] QString spelled(double number);
[[nodiscard]] QString spelled(const QPolygonF &corners);

/// The things of the location that is being edited, as they are before the game begins.
class SceneModel
{
public:
    struct Piece
    {
        Address address;
        ThingId thing;
        ThingKind kind = ThingKind::Item;
        bool hidden = false;
        bool faded = false; ///< So that the author can see what lies under it.
        Geometry geometry;
    };

    explicit SceneModel(Project &project);

    /// Follows the project's story and location.
    void refresh();
    void forgetPictures();

    [[nodiscard]] bool isEmpty() const { return m_location.isEmpty(); }
    [[nodiscard]] const Address &location() const { return m_location; }
    /// These three must not be called while it is empty.
    [[nodiscard]] World world() const { return {m_story->story, m_state}; }
    [[nodiscard]] QSizeF size() const { return toQt(stageSizeOf(world(), m_pictures)); }
    [[nodiscard]] const std::string &background() const;
    [[nodiscard]] const StoryPictures &pictures() const { return m_pictures; }

    /// Bottom first.
    [[nodiscard]] const std::vector<Piece> &pieces() const { return m_pieces; }
    /// The one that the project's selection lies in. Null if there is none; valid until refresh().
    [[nodiscard]] const Piece *selected() const;
    /// The smallest at \a point, so that none can bury another.
    [[nodiscard]] const Piece *pieceAt(QPointF point) const;
    [[nodiscard]] Sprite sprite(const Piece &piece) const
    {
        return spriteOf(world(), piece.thing, m_pictures);
    }
    [[nodiscard]] QPolygonF outline(const Piece &piece) const;

    void setShowsHidden(bool shows);
    /// Takes effect with the next refresh(), like setShowsHidden().
    void setFaded(const Address &address, bool faded);
    /// Only for show, while it is dragged.
    void place(const Address &address, const Geometry &geometry);

private:
    Project &m_project;
    StoryPictures m_pictures;
    StoryPtr m_story;
    State m_state;
    Address m_location;
    std::vector<Piece> m_pieces;
    QSet<Address> m_faded;
    bool m_showsHidden = true;
};

} // namespace latchkey::editor
