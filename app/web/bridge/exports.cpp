// The two functions that the module exports. app/web/src/runtime.ts calls them.

#include "web/bridge/session.h"

namespace {

/// A call or its answer: JSON, and then any bytes.
std::string buffer;

} // namespace

/// Gives the place for a call of \a size bytes.
[[clang::export_name("prepare")]] char *prepare(std::size_t size)
{
    buffer.resize(size);
    return buffer.data();
}

/// Gives the address of three words: where the answer is, the size of its JSON, and its whole size.
[[clang::export_name("call")]] const std::uintptr_t *call(std::size_t jsonSize)
{
    using latchkey::web::Json;
    static latchkey::web::Session session;
    static std::array<std::uintptr_t, 3> answer;

    std::string bytes = buffer.substr(jsonSize);
    const std::string json = session.call(Json::parse(buffer.substr(0, jsonSize)), bytes).text;
    buffer = json + bytes;
    answer = {reinterpret_cast<std::uintptr_t>(buffer.data()), json.size(), buffer.size()};
    return answer.data();
}
