#pragma once

#include <optional>

class QWidget;

namespace tw {

class BankDocument;

/// For a save that has failed: if levels have colours that their pictures cannot hold, asks whether
/// to store them in full colour, and makes that an edit. Nothing if the cause is another.
std::optional<bool> offerFullColour(QWidget *window, BankDocument &document);

} // namespace tw
