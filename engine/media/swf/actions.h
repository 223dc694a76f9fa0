#pragma once

namespace latchkey::media::swf {

class Reader;

/// Reads DoAction, and tells whether its script is sure to leave the timeline stopped at this frame.
[[nodiscard]] bool plainlyStops(Reader &reader);

} // namespace latchkey::media::swf
