// The name of every stored model.
MATCH (model:LinkerModel)
RETURN model.name AS name
