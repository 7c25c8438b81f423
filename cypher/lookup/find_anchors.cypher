// For folded phrases, 2 * (the id of its anchor + 1), plus 1 if a longer anchor starts with it.
// Most phrases start no anchor at all, which one seek shows, and they are left out. Seeks are faster in order.
// $joint is what stands between the phrase and a next word: a space, or nothing in a script without spaces.
// :param {texts: ['mercury', 'the solar'], joint: ' '}
UNWIND range(0, size($texts) - 1) AS place
WITH place, $texts[place] AS text ORDER BY text
WITH place, text WHERE EXISTS { (starting:WikiAnchor WHERE starting.text STARTS WITH text) }
OPTIONAL MATCH (anchor:WikiAnchor {text: text})
RETURN collect(place) AS places, collect(
  2 * coalesce(id(anchor) + 1, 0) +
  toInteger(EXISTS { (longer:WikiAnchor WHERE longer.text STARTS WITH text + $joint) })
) AS entries
