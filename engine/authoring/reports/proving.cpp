#include "reports/proving.h"

#include "media/painting/storypictures.h"

namespace latchkey {

HitMap hitMapOf(const LoadedStory &story)
{
    return {story.story, std::make_shared<Silhouettes>(std::make_shared<StoryPictures>(story.file.files))};
}

Proof prove(const LoadedStory &story, const ProofOptions &options)
{
    return prove(hitMapOf(story), options);
}

} // namespace latchkey
