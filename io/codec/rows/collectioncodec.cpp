#include "io/codec/rows/collectioncodec.h"

#include "io/codec/readback.h"
#include "io/codec/rows/levelform.h"
#include "io/codec/rows/textstorage.h"
#include "io/codec/rows/titles.h"
#include "io/format/namepattern.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::rows {

namespace {

/// Each level of a list has the code ahead of and after all of them.
constexpr QLatin1StringView openingSuffix(".opening");
constexpr QLatin1StringView closingSuffix(".closing");

/// A level's share of a collection, with the other parts that its origin has.
struct Share
{
    QString fileName;
    StoredText own;
    std::map<QString, QString> parts; ///< By their suffixes.
    bool isNew = false;

    QString part(QLatin1StringView suffix) const
    {
        const auto found = parts.find(suffix);
        return found == parts.end() ? QString() : found->second;
    }

    Enclosure enclosure() const
    {
        return !parts.contains(openingSuffix)        ? Enclosure::None
               : own.text.trimmed().startsWith(u'<') ? Enclosure::Tags
                                                     : Enclosure::Brackets;
    }
};

Result<Share> shareOf(const RowsCodec &codec, const LevelRef &level, const QString &name)
{
    const Result<FileSet> files = codec.filesOf(level, {name});
    if (!files)
        return files.error();
    Share share{.fileName = ownFileIn(*files)->first, .isNew = !storedFileOf(level)};
    for (const auto &[each, file] : *files) {
        const Result<QByteArray> bytes = file.read();
        if (!bytes)
            return bytes.error();
        const StoredText stored = StoredText::decode(*bytes, codec.spec().form.encoding);
        if (each == share.fileName)
            share.own = stored;
        else
            share.parts[each.mid(share.fileName.size())] = stored.text;
    }
    return share;
}

class CollectionWriter
{
public:
    CollectionWriter(const CollectionCodec &codec, std::vector<Share> shares)
        : m_codec(codec), m_shares(std::move(shares))
    {}

    void takeFormOf(Collection file)
    {
        m_file = std::move(file);
        m_examples = m_file.levels;
    }

    /// A new file is what the levels came from, unless its name asks for another form.
    Status chooseForm(const QString &name)
    {
        const auto listed = std::ranges::find_if(
            m_shares, [](const Share &share) { return share.enclosure() != Enclosure::None; });
        if (listed != m_shares.end() && suitsName(*listed, name)) {
            m_file = {.preamble = listed->part(openingSuffix),
                      .epilogue = listed->part(closingSuffix),
                      .enclosure = listed->enclosure()};
            for (const Share &share : m_shares)
                m_file.between.append(share.part(betweenSuffix));
            m_examples = {listed->own.text};
        } else if (const std::optional<QString> json = jsonModel(m_codec.spec(), name)) {
            m_file = {.preamble = "[\n", .epilogue = "]\n", .enclosure = Enclosure::Brackets};
            m_examples = {*json};
        } else {
            return takeHeading();
        }
        return Done{};
    }

    Result<QString> text()
    {
        const QSet<QString> own(m_file.levels.begin(), m_file.levels.end());
        QStringList levels;
        for (const Share &share : m_shares) {
            const bool fits =
                own.contains(share.own.text)
                || (share.isNew ? m_examples.isEmpty() : share.enclosure() == m_file.enclosure);
            const Result<QString> text = fits ? share.own.text : reformed(share, levels.size());
            if (!text)
                return text.error();
            levels.append(*text);
        }
        if (m_file.enclosure != Enclosure::None)
            makeNamesFree(levels);
        if (m_file.enclosure == Enclosure::Brackets) {
            if (const Status whole = requireNamesStillListed(levels); !whole)
                return whole.error();
        }
        return m_file.joinedWith(m_codec.spec(), levels);
    }

private:
    bool suitsName(const Share &share, const QString &name) const
    {
        const QString extension = u'.' + QFileInfo(name).suffix();
        const auto hasIt = [&](const QString &each) {
            return each.endsWith(extension, Qt::CaseInsensitive);
        };
        return hasIt(share.fileName) || std::ranges::none_of(m_codec.patterns(), hasIt);
    }

    Status takeHeading()
    {
        const auto first = std::ranges::find_if(m_shares, [](const Share &share) {
            return share.parts.contains(preambleSuffix) || share.parts.contains(epilogueSuffix);
        });
        if (first == m_shares.end())
            return Done{};
        if (first->enclosure() == Enclosure::None) {
            m_file.preamble = first->part(preambleSuffix);
            m_file.epilogue = first->part(epilogueSuffix);
            return Done{};
        }
        const Result<QString> heading =
            asRemarks(m_codec.spec(), first->part(preambleSuffix).split(u'\n'), first->enclosure(),
                      Enclosure::None);
        if (!heading)
            return heading.error();
        m_file.preamble = heading->isEmpty() ? QString() : *heading + u'\n';
        return Done{};
    }

    /// The level, with its title and remarks, in the form of the one before it.
    Result<QString> reformed(const Share &share, qsizetype index)
    {
        const Result<LevelText> old = LevelText::read(m_codec.spec(), share.own.text);
        if (!old)
            return old.error();
        // Where none was added, it stands in for the one that was in its place.
        const qsizetype beside = std::ssize(m_shares) > m_examples.size() ? index - 1 : index;
        const QString example =
            m_examples.value(std::min(std::max<qsizetype>(beside, 0), m_examples.size() - 1));
        Result<QString> text = m_codec.newTextOf(old->level, example);
        if (!text)
            return text;
        if (share.isNew)
            return partingLines(example) + *text;
        const QString title = titleIn(*old);
        const std::optional<TextRange> titleAt = titleRange(*old);
        QStringList lines;
        for (const TextRange line : old->otherLines()) {
            const bool isTitle =
                titleAt && line.begin <= titleAt->begin && titleAt->end <= line.end;
            if (!isTitle || share.enclosure() == Enclosure::Tags)
                lines.append(line.in(old->text).toString());
        }
        const Result<QString> remarks =
            asRemarks(m_codec.spec(), lines, share.enclosure(), m_file.enclosure);
        if (!remarks)
            return remarks.error();
        const QString titled = withTitle(*LevelText::read(m_codec.spec(), *text), title);
        if (const Result<LevelText> read = LevelText::read(m_codec.spec(), titled);
            !read || titleIn(*read) != title)
            return misreadTitle();
        const bool isSetOff = m_examples.isEmpty() && index + 1 < std::ssize(m_shares);
        if (m_file.enclosure == Enclosure::None)
            return titled
                   + withLineEnds(*remarks + QString(isSetOff ? "\n" : ""), lineEndIn(titled));
        // The line that closes the item shows its indent.
        const QString item = titled.trimmed();
        const QString closing = item.mid(item.lastIndexOf(u'\n') + 1);
        const QString indent = closing.chopped(closing.trimmed().size());
        return withLineEnds(*remarks, lineEndIn(titled) + indent) + titled;
    }

    QStringList labels() const { return labelsOf(m_examples); }

    static QStringList labelsOf(const QStringList &levels)
    {
        QStringList all;
        for (const QString &level : levels) {
            if (const std::optional<TextRange> label = labelOfItem(level))
                all.append(label->in(level).toString());
        }
        return all;
    }

    /// Other code in the file may list the levels by name. It would miss a new one, and fail on one
    /// that is gone.
    Status requireNamesStillListed(const QStringList &levels) const
    {
        const QStringList before = labelsOf(m_file.levels);
        const QStringList after = labelsOf(levels);
        const QSet<QString> old(before.begin(), before.end());
        const QSet<QString> now(after.begin(), after.end());
        if (old == now || old.isEmpty())
            return Done{};
        static const QRegularExpression name(R"(\b[^\W\d]\w*+)");
        const QString text = m_file.preamble + m_file.between.join(u'\n')
                             + m_file.levels.join(u'\n') + m_file.epilogue;
        QHash<QString, int> mentions;
        for (const QRegularExpressionMatch &match : name.globalMatch(text))
            ++mentions[match.captured()];
        for (const QString &label : before)
            --mentions[label];
        const auto isUsed = [&](const QString &label) { return mentions.value(label) > 0; };
        for (const QString &label : before) {
            if (isUsed(label) && !now.contains(label))
                return Error{.cause = Tr::tr("Other code in the file uses the name %1, which would "
                                             "be gone. Take it out there first.")
                                          .arg(label)};
        }
        if (!old.contains(now) && std::ranges::all_of(before, isUsed))
            return Error{.cause = Tr::tr("Other code in the file lists the levels by name, and "
                                         "would miss a new one. Add the level in a text editor.")};
        return Done{};
    }

    /// Labels that count up, as in `levels[0]` and `levels[1]`, are the slots and stay in order.
    bool renumber(QStringList &levels) const
    {
        const QStringList old = labels();
        bool countsUp =
            !old.isEmpty() && old.size() == m_file.levels.size() && old.first().back().isDigit();
        for (int i = 0; countsUp && i < old.size(); ++i)
            countsUp = old[i] == nameCountedOn(old.first(), i);
        for (int i = 0; countsUp && i < levels.size(); ++i) {
            if (const std::optional<TextRange> label = labelOfItem(levels[i]))
                levels[i] = replaced(levels[i], {{*label, nameCountedOn(old.first(), i)}});
        }
        return countsUp;
    }

    /// Where only a line of text parts the levels, a new one needs such a line too.
    QString partingLines(const QString &example)
    {
        const Result<LevelText> model = LevelText::read(m_codec.spec(), example);
        const auto endsInEmptyLine = [](const QString &level) {
            const qsizetype last = lineAbove(level, level.size());
            return QStringView(level).sliced(last).trimmed().isEmpty();
        };
        if (!model || model->header || m_file.enclosure != Enclosure::None || m_examples.size() < 2
            || std::ranges::any_of(m_examples, endsInEmptyLine))
            return {};
        const QString above = example.left(model->extent().begin);
        const std::optional<TextRange> title = titleRange(*model);
        if (!title || title->end > above.size())
            return above;
        for (qsizetype i = m_titles.isEmpty() ? 0 : m_examples.size(); i < m_examples.size(); ++i) {
            if (const Result<LevelText> other = LevelText::read(m_codec.spec(), m_examples[i]))
                m_titles.insert(titleIn(*other));
        }
        return replaced(above, {{*title, freeNameLike(titleIn(*model), m_titles)}});
    }

    /// No two items may be stored under one key, and a new level is not called as its neighbour is.
    void makeNamesFree(QStringList &levels) const
    {
        const auto rename = [&](const auto &placeIn, bool mayRepeat) {
            QSet<QString> taken;
            for (const bool isNew : {false, true}) {
                for (qsizetype i = 0; i < levels.size(); ++i) {
                    const std::optional<TextRange> at =
                        m_shares[i].isNew == isNew ? placeIn(levels[i]) : std::nullopt;
                    if (!at)
                        continue;
                    const QString name = at->in(levels[i]).toString();
                    if (mayRepeat && !isNew)
                        taken.insert(name);
                    else
                        levels[i] = replaced(levels[i], {{*at, freeNameLike(name, taken)}});
                }
            }
        };
        if (m_file.enclosure == Enclosure::Brackets && !renumber(levels) && !labels().isEmpty()
            && labels().removeDuplicates() == 0)
            rename(labelOfItem, false);
        rename(titleValueIn, true);
    }

    const CollectionCodec &m_codec;
    std::vector<Share> m_shares;
    Collection m_file;
    QStringList m_examples;
    QSet<QString> m_titles; ///< Those in use, once a new level has needed one.
};

} // namespace

LevelRef CollectionCodec::storedAt(const QString &name, const FileSet &files, const QString &path,
                                   int linesBefore) const
{
    return {game(), name, files, [this, path, linesBefore](const FileSet &own) -> Result<Level> {
                Result<Level> level = readAt(own, LinesBefore{linesBefore});
                if (level)
                    return level;
                Error error = level.error().in(path);
                if (error.line || linesBefore > 0)
                    error.line = linesBefore + error.line.value_or(1);
                return error;
            }};
}

Result<std::vector<LevelRef>> CollectionCodec::levelsIn(const Blob &file, const QString &name,
                                                        const QString &path) const
{
    const Result<StoredText> stored = readText(spec(), file);
    if (!stored)
        return stored.error().in(path);
    const Collection collection = Collection::split(spec(), stored->text);
    if (collection.levels.isEmpty())
        return Error{
            .file = path,
            .cause =
                Tr::tr("It holds no level that fits the description of %1.").arg(game().name())};
    const QString own = fileNameOf(name);
    const auto blobOf = [&](const QString &text) { return Blob(stored->encode(text)); };
    const bool isList = collection.enclosure != Enclosure::None;
    const FileSet frame = isList ? FileSet{{own + openingSuffix, blobOf(collection.preamble)},
                                           {own + closingSuffix, blobOf(collection.epilogue)}}
                                 : FileSet();
    std::vector<LevelRef> levels;
    int linesBefore = countLineEnds(collection.preamble);
    // One more than a bank can hold is enough to refuse it.
    for (qsizetype i = 0; i < collection.levels.size() && i <= limits::levels; ++i) {
        FileSet files = frame;
        const auto add = [&](QLatin1StringView suffix, const QString &text) {
            if (!text.isEmpty())
                files[own + suffix] = blobOf(text);
        };
        add({}, collection.levels[i]);
        add(betweenSuffix, collection.between.value(i));
        if (i == 0) {
            add(preambleSuffix, collection.preamble);
            add(epilogueSuffix, collection.epilogue);
        }
        linesBefore += countLineEnds(collection.between.value(i));
        levels.push_back(storedAt(name, files, path, linesBefore));
        linesBefore += countLineEnds(collection.levels[i]);
    }
    return levels;
}

Result<Blob> CollectionCodec::fileOf(const std::vector<LevelRef> &levels, Destination to,
                                     const std::optional<Blob> &former) const
{
    std::vector<Share> shares;
    StoredText manner{.encoding = spec().form.encoding};
    for (const LevelRef &level : levels) {
        Result<Share> share = shareOf(*this, level, to.fileName);
        if (!share)
            return share.error();
        if (share->own.hasBom && !manner.hasBom)
            manner = {{}, share->own.encoding, true};
        shares.push_back(std::move(*share));
    }
    const Result<StoredText> before = readText(spec(), former.value_or(Blob()));
    const Collection file = before ? Collection::split(spec(), before->text) : Collection();
    const auto textOfShare = [](const Share &share) { return share.own.text; };
    if (before && std::ranges::equal(shares, file.levels, {}, textOfShare))
        return *former;
    CollectionWriter writer(*this, std::move(shares));
    if (before)
        writer.takeFormOf(file);
    else if (const Status chosen = writer.chooseForm(to.fileName); !chosen)
        return chosen.error();
    const Result<QString> text = writer.text();
    if (!text)
        return text.error();
    return fileInPlaceOf(before ? *former : Blob(), before ? *before : manner, *text);
}

} // namespace tw::rows
