#pragma once

#include "model/convert/convertible.h"

class QWidget;

/// Mappings that outlast the dialog: in files, and in the settings for each tileset.
namespace tw {

/// Asks for a file, and refuses one that does not lead from `from` to one of `targets`.
std::optional<Mapping> askToLoadMapping(QWidget *parent, const QString &from,
                                        const std::vector<const Game *> &targets);
void askToSaveMapping(QWidget *parent, const Mapping &mapping);

/// What was last accepted for the tilesets of these maps. It is empty if they are new.
Mapping rememberedMapping(const Convertibles &inputs, const Game &game);
/// `own` is what the user chose, and `used` is that with the guesses.
void rememberMapping(const Convertibles &inputs, const Mapping &own, const Mapping &used);

} // namespace tw
