#pragma once

#include "io/codec/codec.h"

namespace tw::snakepp {

/// The files of one level folder. Errors name their file within it. A picture keeps its form: in
/// place, a colour that does not fit is refused, and a copy is in full colour if it must be.
const Codec &codec();
/// For a picture that may be another game's. In place, it mends nothing that Snake++ would misread.
const Codec &anyPictureCodec();

} // namespace tw::snakepp
