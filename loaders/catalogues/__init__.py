"""Knowledge bases that are no wiki: notes, sites, thesauri and tables."""
