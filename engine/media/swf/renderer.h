#pragma once

class QPainter;

namespace latchkey::media::swf {

struct Node;

/// Draws \a scene, from a file of SWF \a version, with the stage at the painter's origin.
void render(QPainter &painter, const Node &scene, int version);

} // namespace latchkey::media::swf
