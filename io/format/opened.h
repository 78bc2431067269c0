#pragma once

#include "io/format/format.h"

namespace tw {

class Store;

/// A bank as found somewhere.
struct Opened
{
    const Format *format = nullptr;
    Location location;
    Loaded loaded;
    /// If it came from the disk: its files there, as they were when they were read.
    std::shared_ptr<const Store> store;
    /// A level that was decoded ahead of need, kept so for as long as this lives.
    DecodedLevel prepared;
    /// The description that covers it, if it is a described game's own files.
    QString descriptionPath;

    /// A level's file, from the folder of the description or else from the bank's.
    QString fileOf(Slot slot) const;
    /// As `Format::headingOf`.
    QString headingOf(Slot slot, const QString &name = {}) const
    {
        return format->headingOf(loaded.bank, slot, name);
    }
};

} // namespace tw
