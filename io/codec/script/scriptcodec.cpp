#include "io/codec/script/scriptcodec.h"

#include "io/codec/readback.h"
#include "io/codec/tree/treelevel.h"
#include "io/outline/literals.h"
#include "model/base/tr.h"

namespace tw {
namespace {

using outline::Outline;
using outline::Part;
using outline::Shape;

Result<QByteArray> repacked(const lua::Packer &packer, const Level &level, const QByteArray &old)
{
    const Result<Level> before = packer.read(old, level.game->emptyLevel());
    const bool isSame = before && before->entities.size() == level.entities.size()
                        && requireReadBack(level, before);
    return isSame ? old : packer.write(level, old);
}

/// The value that holds a level's data.
struct PackedValue
{
    static Result<PackedValue> of(const Outline &outline, const tree::TreeForm &form)
    {
        const tree::Place &place = form.layers.front().grid;
        const std::optional<Part> found = place.firstIn(outline, outline.top());
        if (!found)
            return Error{.cause = Tr::tr("There are no cells at \"%1\".").arg(place.text())};
        PackedValue value{tree::coreOf(outline, *found)};
        if (value.part.shape == Shape::Text) {
            value.data = textOf(outline, value.part).toUtf8();
            return value;
        }
        if (value.part.hasChildren())
            std::ranges::transform(outline.items(value.part), std::back_inserter(value.bytes),
                                   &Part::value);
        else
            value.bytes = outline::wordsIn(outline.text(), value.part.inside);
        for (const TextRange word : value.bytes) {
            const double number = outline::numberIn(outline[word]).value_or(-1);
            if (number < 0 || number > 255 || number != std::floor(number))
                return Error{.line = outline.lineAt(word.begin),
                             .cause = Tr::tr("%1 is no byte. A script takes a string, or a list of "
                                             "numbers from 0 to 255.")
                                          .arg(quotedLines({outline[word].toString()}))};
            value.data.append(static_cast<char>(static_cast<std::uint8_t>(number)));
        }
        return value;
    }

    /// Changes only the bytes between those at both ends that stay.
    void patchBytes(const Outline &outline, const QByteArray &other,
                    outline::Changes &changes) const
    {
        const qsizetype shared = std::min(data.size(), other.size());
        qsizetype same = 0;
        while (same < shared && data[data.size() - 1 - same] == other[other.size() - 1 - same])
            ++same;
        const QStringView model =
            bytes.empty() ? QStringView()
                          : outline[*std::ranges::max_element(bytes, {}, [&](TextRange word) {
                                return std::ranges::count_if(outline[word],
                                                             [](QChar c) { return c.isLetter(); });
                            })];
        outline::SequenceEdit edit;
        for (qsizetype i = 0; i < std::max(data.size(), other.size()) - same; ++i) {
            const auto spelt = [&] {
                return outline::spelledLike(model, static_cast<std::uint8_t>(other[i]));
            };
            if (i >= other.size() - same)
                edit.removed.insert(static_cast<int>(i));
            else if (i >= data.size() - same)
                edit.added[static_cast<int>(data.size() - same) - 1].push_back({spelt()});
            else if (data[i] != other[i])
                changes.push_back({bytes[i], spelt()});
        }
        relist(outline, {bytes, part.inside, ", "}, edit, changes);
    }

    Part part;
    std::vector<TextRange> bytes; ///< If it is a list.
    QByteArray data;
};

} // namespace

PackedFileCodec::PackedFileCodec(const Game &game, lua::Script script, Holds holds)
    : Codec(game, lua::Packer::mostBytes), m_packer(std::move(script)), m_holds(holds)
{}

Result<Level> PackedFileCodec::read(const FileSet &files) const
{
    const Result<QByteArray> data = ownFileIn(files)->second.read(lua::Packer::mostBytes);
    Result<Level> level = data ? m_packer.read(*data, game().emptyLevel()) : data.error();
    if (level)
        level->origin = std::make_shared<const Origin>(Origin{.files = files});
    return level;
}

Result<Codec::Encoded> PackedFileCodec::encode(Level &level, const Destination &to) const
{
    const Blob own = originalOf(level);
    const Result<QByteArray> data =
        (own.size() > 0 ? own : to.neighbour().value_or(NamedFile()).second)
            .read(lua::Packer::mostBytes)
            .then([&](const QByteArray &old) { return repacked(m_packer, level, old); });
    if (!data)
        return data.error();
    return Encoded{withOriginal(level, to, Blob(*data))};
}

Result<std::vector<LevelRef>> PackedFileCodec::levelsIn(const Blob &file, const QString &name,
                                                        const QString &path) const
{
    if (m_holds == Holds::OneLevel)
        return Codec::levelsIn(file, name, path);
    const Result<QByteArrayList> pieces =
        file.read(lua::Packer::mostBytes).then([this](const QByteArray &bytes) {
            return m_packer.split(bytes);
        });
    if (!pieces)
        return pieces.error().in(path);
    if (pieces->isEmpty())
        return Error{
            .file = path,
            .cause =
                Tr::tr("It holds no level that fits the description of %1.").arg(game().name())};
    std::vector<LevelRef> levels;
    for (const QByteArray &piece : *pieces)
        levels.push_back(stored(name, {{fileNameOf(name), Blob(piece)}}, path));
    return levels;
}

Result<Blob> PackedFileCodec::fileOf(const std::vector<LevelRef> &levels, Destination to,
                                     const std::optional<Blob> &former) const
{
    if (m_holds == Holds::OneLevel)
        return Codec::fileOf(levels, to, former);
    QByteArrayList pieces;
    for (const LevelRef &level : levels) {
        const Result<FileSet> files = filesOf(level, to);
        const Result<QByteArray> piece = files ? ownFileIn(*files)->second.read() : files.error();
        if (!piece)
            return piece.error();
        to.neighbour = [own = NamedFile(*ownFileIn(*files))] { return own; };
        pieces.append(*piece);
    }
    const auto holdsThem = [&](const QByteArray &bytes) {
        const Result<QByteArrayList> read = m_packer.split(bytes);
        return read && *read == pieces;
    };
    const Result<QByteArray> old = former.value_or(Blob()).read(lua::Packer::mostBytes);
    const Result<QByteArray> file = !old || holdsThem(*old) ? old : m_packer.join(pieces, *old);
    if (!file)
        return file.error();
    if (!holdsThem(*file))
        return Error{
            .cause = Tr::tr(
                "The script's split does not give back the levels that its join was given.")};
    return Blob(*file);
}

Result<Level> PackedValueCodec::levelIn(const Outline &outline, Level ground) const
{
    const Result<PackedValue> value = PackedValue::of(outline, form());
    Result<Level> level = value ? m_packer.read(value->data, std::move(ground)) : value.error();
    if (level)
        level->origin = std::make_shared<const Origin>(
            Origin{.otherText = tree::textOutside(outline, {value->part.value})});
    return level;
}

Result<QString> PackedValueCodec::textFor(const Outline &outline, Level &level) const
{
    const Result<PackedValue> value = PackedValue::of(outline, form());
    const Result<QByteArray> data = value ? repacked(m_packer, level, value->data) : value.error();
    if (!data || *data == value->data)
        return data ? outline.text() : Result<QString>(data.error());
    const Part &part = value->part;
    outline::Changes changes;
    if (part.shape == Shape::Text) {
        changes.push_back({part.inside, escapedFor(outline, part, QString::fromUtf8(*data))});
    } else {
        value->patchBytes(outline, *data, changes);
        const auto lengthOf = [](const QByteArray &bytes) {
            return Size{1, static_cast<int>(bytes.size())};
        };
        if (const Status bounds = restateBounds(outline, part, lengthOf(value->data),
                                                lengthOf(*data), form(), changes);
            !bounds)
            return bounds.error();
    }
    return replaced(outline.text(), changes);
}

} // namespace tw
