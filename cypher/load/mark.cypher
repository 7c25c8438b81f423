// Declare the graph whole. This is the last step of a load.
// :param properties => {wiki: 'example', language: 'en', base: '', pages: 0, whole: true, format: 2}
CREATE (graph:LinkerGraph)
SET graph = $properties, graph.loaded = datetime.realtime()
