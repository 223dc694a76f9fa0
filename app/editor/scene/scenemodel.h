#pragma once

#include "editor/scene/geometry.h"
#include "media/painting/qtgeometry.h"
#include "media/painting/storypictures.h"
#include "play/walking/ground.h"
#include "scene/scene.h"

#include <QSet>

namespace latchkey::editor {

/// The things and the ground of the location that is being edited, as they are before the game begins.
class SceneModel
{
public:
    struct Piece
    {
        Address address;
        ThingId thing; ///< Absent for an entrance, and for the scale lines.
        ThingKind kind = ThingKind::Item;
        bool hidden = false; ///< For a shape, that it is switched off.
        bool faded = false;  ///< So that the author can see what lies under it.
        Geometry geometry;

        [[nodiscard]] Tag tag() const { return tagAt(address); }
    };

    explicit SceneModel(Project &project);

    /// Follows the project's story and location.
    void refresh();
    void forgetPictures();

    [[nodiscard]] bool isEmpty() const { return m_location.isEmpty(); }
    [[nodiscard]] const Address &location() const { return m_location; }
    /// These three must not be called while it is empty.
    [[nodiscard]] World world() const { return {m_altered ? *m_altered : m_story->story, m_state}; }
    [[nodiscard]] QSizeF size() const { return toQt(stageSizeOf(world(), m_pictures)); }
    [[nodiscard]] const std::string &background() const;
    [[nodiscard]] const StoryPictures &pictures() const { return m_pictures; }

    /// The things, bottom first.
    [[nodiscard]] const std::vector<Piece> &pieces() const { return m_pieces; }
    /// The shapes, and then the entrances. Empty while they are not shown.
    [[nodiscard]] const std::vector<Piece> &groundPieces() const { return m_ground; }
    /// The things, and then the ground.
    [[nodiscard]] std::vector<const Piece *> allPieces() const;
    /// It has the location's address. Null if there are none, or they are not shown.
    [[nodiscard]] const Piece *scaleLines() const { return m_scaleLines ? &*m_scaleLines : nullptr; }
    /// The one that the project's selection lies in. Null if there is none; valid until refresh().
    [[nodiscard]] const Piece *selected() const;
    /// All that the project has selected.
    [[nodiscard]] std::vector<const Piece *> allSelected() const;
    /// Those, and all that is attached to them.
    [[nodiscard]] std::vector<const Piece *> selectedWithRiders() const;
    [[nodiscard]] Sprite sprite(const Piece &piece) const
    {
        return spriteOf(world(), piece.thing, m_pictures);
    }
    [[nodiscard]] QPolygonF outline(const Piece &piece) const;

    [[nodiscard]] bool isWalker(const Piece &piece) const { return world().isWalker(piece.thing); }
    /// Wherever one can walk at some time: with all floors, and without the obstacles that are switched.
    [[nodiscard]] Ground widestGround() const;
    /// The hero as it looks with its feet at \a point. It draws nothing if there is none.
    [[nodiscard]] Sprite heroAt(QPointF point) const;

    void setShowsHidden(bool shows);
    void setShowsGround(bool shows);
    /// Takes effect with the next refresh(), like setShowsHidden().
    void setFaded(const Address &address, bool faded);

    // These change only what is shown, and last until the next refresh().
    void place(const Address &address, const Geometry &geometry);
    /// Shows the hero at \a point. The story must have a hero.
    void placeHero(QPointF point, std::optional<Direction> facing);
    void switchShape(const Address &address, bool active);

private:
    using Addresses = std::map<Place, Address>;

    void addThing(ThingId thing);
    void addGround();
    void restack();
    [[nodiscard]] Story &alteredStory();

    Project &m_project;
    StoryPictures m_pictures;
    StoryPtr m_story;
    std::optional<Story> m_altered; ///< A copy, made once something is dragged that a State cannot hold.
    State m_state;
    Address m_location;
    Addresses m_addresses;
    std::vector<Piece> m_pieces;
    std::vector<Piece> m_ground;
    std::optional<Piece> m_scaleLines;
    QSet<Address> m_faded;
    bool m_showsHidden = true;
    bool m_showsGround = true;
};

} // namespace latchkey::editor
