#pragma once

#include "io/formats/registry.h"
#include "model/convert/original.h"

/// The one way in for levels from elsewhere: `convert`, `bank put`, Import into Slot and a drop.
namespace tw {

/// The level in a filled slot. One that holds a line which cannot be understood is refused.
Result<Level> understoodLevel(const Opened &opened, Slot slot);

/// Whether each colour of a picture becomes the nearest tile.
enum class Snapping : std::uint8_t { Off, On };

/// `picked`, some or all of the levels of `loaded`, as `options` wants them. The losses are those
/// of reading and of converting.
Result<BankConversion> importLevels(const Loaded &loaded, const Bank &picked,
                                    const ConversionOptions &options,
                                    Snapping snapping = Snapping::Off);

/// The originals of `picked`, which holds some or all of the levels of `loaded`, in its slots.
Result<Originals> pickedOriginals(const Loaded &loaded, const Bank &picked);
/// Converts them, and refuses a mapping that is for none of them.
Result<BankConversion> importOriginals(const Originals &originals,
                                       const ConversionOptions &options);

/// `incoming`, fitted to take the place of `present`, which may be null. If its source could not
/// carry attachments or comments, the slot's own stay.
Level inPlaceOf(const LevelRef *present, Level incoming, const FormatInfo &source);

/// The attachments of `present` that `incoming` has none of that name for.
QStringList attachmentsReplaced(const LevelRef *present, const Level &incoming);

} // namespace tw
