#pragma once

#include "editor/document/bankdocument.h"

class QWidget;

namespace tw {

/// What the dialog proposes at first.
enum class ExportStart : std::uint8_t { AllLevels, ThisLevel, AnotherGame };

struct ExportChoice
{
    Bank levels;                    ///< As they are now. A part of the bank is numbered from 1.
    Slot shown = Slot::First;       ///< The one among them to preview.
    const Game *game = nullptr;     ///< Null if they are not to be converted.
    const Format *format = nullptr; ///< Null for a new window, and no file.
};

/// Asks which levels are to go out, for which game, and in what kind of file. It offers only the
/// kinds that can hold them.
std::optional<ExportChoice> askWhatToExport(QWidget *window, const BankDocument &document,
                                            ExportStart start);

} // namespace tw
