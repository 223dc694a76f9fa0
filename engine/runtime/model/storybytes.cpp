#include "model/storybytes.h"

#include "model/bytes.h"
#include "model/collection.h"
#include "model/outline.h"

namespace latchkey {

std::string toBytes(const Story &story)
{
    return bytes::seal(story);
}

std::optional<Story> storyFromBytes(std::string_view sealed)
{
    return bytes::unseal<Story>(sealed);
}

} // namespace latchkey
